// How each kind of game is run at a shared table. What it pays is up to its rules alone.

import type { Card } from '#core/games/cards.ts';
import { liveBlackjack, seatInPlay, seatMove } from '#core/games/live-blackjack.ts';
import {
  CASH_OUT,
  cashedAt,
  flightMs,
  INTERRUPTED,
  LOWEST_CASH_OUT,
  multiplierAt,
  rocket,
  writeMultiplier,
} from '#core/games/rocket.ts';
import type { Bets, Draw, RevealRules } from '#core/games/rules.ts';
import type { Pace } from './settings.ts';

const DEAL_MS = 2500;
const WHILE_ABOARD: Bets = { [CASH_OUT]: 0n };

export interface Croupier<Result = unknown> {
  bettingMs(pace: Pace): number;
  reveal(draw: Draw): Result;
  /** From the close to the result. */
  playMs(result: Result, pace: Pace): number;
  /** Its length once no player has a choice left, if that cuts it short. */
  shortestPlayMs?(pace: Pace): number;
  /** What everybody may see meanwhile. */
  preview(result: Result, pace: Pace): unknown;
  firstMoves?(place: number): string[];
  /** What one player sees meanwhile, and may do. */
  seatInPlay?(bets: Bets, moves: readonly string[], draw: Draw): { view: unknown; choices: Bets };
  /** For a game whose result is the moment at which it ends. */
  readonly flight?: {
    /** A move as it is recorded, or null if it is too early. */
    stamp(elapsedMs: number, pace: Pace): string | null;
    cashedAt(spot: string, moves: readonly string[], elapsedMs: number, pace: Pace): number | null;
    readonly interruptedMove: string;
  };
}

/** Once the bets are closed the result is public, and the frames take `showMs` to act it out. */
export function drawCroupier<Result>(rules: RevealRules<Result>, showMs: number): Croupier<Result> {
  return {
    bettingMs: (pace) => pace.bettingMs,
    reveal: rules.reveal,
    playMs: (_result, pace) => pace.showMs ?? showMs,
    preview: (result) => result,
  };
}

export const rocketCroupier: Croupier<number> = {
  bettingMs: (pace) => pace.rocketBettingMs,
  reveal: rocket.reveal,
  playMs: (crash, pace) => flightMs(crash, pace.rocketDoublingMs),
  preview: (_crash, pace) => ({ DoublingMs: pace.rocketDoublingMs }),
  seatInPlay: (_bets, moves) => ({ view: null, choices: moves.length === 0 ? WHILE_ABOARD : {} }),
  flight: {
    stamp(elapsedMs, pace) {
      const multiplier = multiplierAt(elapsedMs, pace.rocketDoublingMs);
      return multiplier < LOWEST_CASH_OUT ? null : writeMultiplier(multiplier);
    },
    cashedAt: (spot, moves, elapsedMs, pace) =>
      cashedAt(spot, moves, multiplierAt(elapsedMs, pace.rocketDoublingMs)),
    interruptedMove: INTERRUPTED,
  },
};

export const blackjackCroupier: Croupier<readonly Card[]> = {
  bettingMs: (pace) => pace.bettingMs,
  reveal: liveBlackjack.reveal,
  playMs: (_dealer, pace) => pace.decisionMs,
  shortestPlayMs: (pace) => pace.showMs ?? DEAL_MS,
  preview: (dealer) => dealer.slice(0, 1),
  firstMoves: (place) => [seatMove(place)],
  seatInPlay,
};
