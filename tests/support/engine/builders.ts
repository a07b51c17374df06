import type { Bet, SelectedLeg } from '#core/bet.ts';
import type { BetType } from '#core/bet-type.ts';
import { DEFAULT_HOUSE_RULES } from '#core/default-rules.ts';
import type { HouseRules, Limits } from '#core/house-rules.ts';
import { LineResult, type LineResultName } from '#core/leg.ts';
import { parseWrittenOdds } from '#core/parse-odds.ts';
import type { Rational } from '#core/rational.ts';
import type { Selection } from '#core/selection.ts';

export function price(odds: string): Rational {
  const parsed = parseWrittenOdds(odds);
  if (!parsed.ok) throw new Error(`${odds} is not a price.`);

  return parsed.value;
}

/** A main-line basketball spread in a match of its own, which every bet type takes. */
export function selection(id: number, changes: Partial<Selection> = {}): Selection {
  return {
    oddId: id,
    marketId: id,
    matchId: id,
    tournamentId: 1,
    isOutright: false,
    isLive: false,
    sport: 'basketball',
    line: { market: 'handicap', value: -3.5, isMain: true },
    ...changes,
  };
}

/** From legs written like `2.5 WIN, -110, 9/2 LOST banker`. Their odd ids count from 1. */
export function betOf(type: BetType, legs: string, terms: Partial<Bet<SelectedLeg>> = {}): Bet<SelectedLeg> {
  return {
    type,
    currency: 'EUR',
    stakeMinor: 1000n,
    legs: legs.split(', ').map((leg, index) => {
      const [odds = '', result = 'PENDING', banker] = leg.split(' ');

      return {
        price: price(odds),
        result: LineResult[result as LineResultName],
        isBanker: banker !== undefined,
        selection: selection(index + 1),
      };
    }),
    ...terms,
  };
}

export function repeated(leg: string, count: number): string {
  return Array(count).fill(leg).join(', ');
}

export function rulesWith(limits: Partial<Limits>, changes: Partial<HouseRules> = {}): HouseRules {
  return {
    ...DEFAULT_HOUSE_RULES,
    limits: { EUR: { minStake: null, maxStake: null, maxPayout: null, ...limits } },
    ...changes,
  };
}
