import type { Currency } from '#core/money.ts';
import { hashSeed, seededDraw } from './fairness.ts';
import type { GameRules, Play } from './rules.ts';
import { readAmount, readAmounts } from './stakes.ts';

/** A round as the server tells it. */
export interface ToldRound {
  readonly SeedHash: string;
  readonly ServerSeed: string | null;
  readonly ClientSeed: string;
  readonly Bets: Readonly<Record<string, string>>;
  readonly Moves: readonly string[];
  readonly View: unknown;
  readonly Payout: string | null;
}

export type Verdict = 'open' | 'fair' | 'wrongSeed' | 'wrongResult' | 'wrongPayout';

export function verifyRound(rules: GameRules, round: ToldRound, currency: Currency): Verdict {
  const { ServerSeed, Payout } = round;
  if (Payout === null) return 'open';
  if (ServerSeed === null || hashSeed(ServerSeed) !== round.SeedHash) return 'wrongSeed';

  const bets = readAmounts(round.Bets, currency);
  const playUpTo = (step: number): Play<unknown> =>
    rules.play(bets, round.Moves.slice(0, step), seededDraw(ServerSeed, round.ClientSeed));

  const wereOffered = round.Moves.every((move, step) => {
    if (rules.allows)
      return rules.allows(bets, round.Moves.slice(0, step), move, seededDraw(ServerSeed, round.ClientSeed));

    const before = playUpTo(step);
    return 'turn' in before && Object.hasOwn(before.turn.choices, move);
  });
  if (!wereOffered) return 'wrongResult';

  const play = playUpTo(round.Moves.length);
  if (!('payout' in play) || JSON.stringify(play.view) !== JSON.stringify(round.View)) return 'wrongResult';

  return play.payout === readAmount(Payout, currency) ? 'fair' : 'wrongPayout';
}
