import { type Distribution, Tally } from '#server/sources/simulator/stepped/distribution.ts';
import { type Pair, READINGS, type Reading } from '#server/sources/simulator/stepped/position.ts';
import { ONE_POINT } from '#server/sources/simulator/stepped/score-shares.ts';
import { homeChance, isDeciding, type SetMatch } from './rules.ts';

/** Less likely scores are not followed further, which is far below what the price ladder can show. */
const NEGLIGIBLE = 1e-10;

/** How a set ends if one side wins it. The probabilities add up to that side's chance. */
export type WinOdds = Readonly<Record<'lead' | 'total', Distribution>> & { readonly chance: number };
export type SetOdds = readonly [home: WinOdds, away: WinOdds];

export function pointsOf(odds: WinOdds, reading: Reading): Distribution {
  if (reading !== 'lead' && reading !== 'total') throw new Error(`A set's points have no ${reading} market.`);

  return odds[reading];
}

/** From points at which the set goes on. */
export function setOdds(match: SetMatch, set: number, [fromHome, fromAway]: Pair): SetOdds {
  const { endChance, scores = ONE_POINT } = match.rules;
  const isDecidingSet = isDeciding(match.rules, set);
  const wins = [new Wins(), new Wins()] as const;
  // The probability of reaching each score, by the points added and by the home side's part of them.
  const reached = [Float64Array.of(1)];

  for (let added = 0; added < reached.length; added += 1) {
    const row = reached[added] ?? [];

    for (let won = 0; won < row.length; won += 1) {
      const probability = row[won] ?? 0;
      if (probability < NEGLIGIBLE) continue;

      const [home, away] = [fromHome + won, fromAway + added - won];
      const ends = added > 0 ? endChance(home, away, isDecidingSet) : 0;
      if (ends > 0) wins[home > away ? 0 : 1].add(home, away, probability * ends);
      if (ends === 1) continue;

      const chance = homeChance(match, set, home, away);
      for (const [points, share] of scores) {
        const next = reached[added + points] ?? new Float64Array(added + points + 1);
        const goesOn = probability * (1 - ends) * share;
        next[won + points] = (next[won + points] ?? 0) + goesOn * chance;
        next[won] = (next[won] ?? 0) + goesOn * (1 - chance);
        reached[added + points] = next;
      }
    }
  }
  return [wins[0].odds(), wins[1].odds()];
}

class Wins {
  readonly #lead = new Tally();
  readonly #total = new Tally();
  #chance = 0;

  add(home: number, away: number, probability: number): void {
    this.#lead.add(READINGS.lead(home, away), probability);
    this.#total.add(READINGS.total(home, away), probability);
    this.#chance += probability;
  }

  odds(): WinOdds {
    return { lead: this.#lead.distribution(), total: this.#total.distribution(), chance: this.#chance };
  }
}
