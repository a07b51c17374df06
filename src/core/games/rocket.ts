// Multipliers are whole hundredths: 235 is 2.35 times the stake.

import { type Draw, type GameRules, sum } from './rules.ts';

export const LOWEST_CASH_OUT = 101;
export const HIGHEST_CASH_OUT = 100_000;
export const ROCKET_LIMIT = 1000;
const RETURN_HUNDREDTHS = 97;
const CHANCES = 2 ** 32;

/** The spot of a bet without an automatic cash-out. The others are named by their target, as `auto-2.50`. */
export const MANUAL = 'manual';
export const CASH_OUT = 'cash-out';
/** The server's move for a player who was still aboard an interrupted flight. */
export const INTERRUPTED = 'interrupted';

export function writeMultiplier(hundredths: number): string {
  return `${Math.floor(hundredths / 100)}.${String(hundredths % 100).padStart(2, '0')}`;
}

const readMultiplier = (text: string): number => Number(text.replace('.', ''));

export const autoSpot = (target: number): string => `auto-${writeMultiplier(target)}`;

export function targetOf(spot: string): number | undefined {
  if (spot === MANUAL) return HIGHEST_CASH_OUT;

  const target = readMultiplier(/^auto-([1-9]\d*\.\d\d)$/.exec(spot)?.[1] ?? '');
  return target >= LOWEST_CASH_OUT && target <= HIGHEST_CASH_OUT ? target : undefined;
}

export function multiplierAt(elapsedMs: number, doublingMs: number): number {
  return Math.min(Math.floor(100 * 2 ** (Math.max(0, elapsedMs) / doublingMs)), HIGHEST_CASH_OUT);
}

/** The flight ends at the first millisecond whose multiplier would pass the crash point. */
export function flightMs(crash: number, doublingMs: number): number {
  return Math.ceil(Math.log2((crash + 1) / 100) * doublingMs);
}

/** Where a bet has cashed out once the rocket has `reached` a multiplier. A cash-out by hand is a move, as `2.35`. */
export function cashedAt(spot: string, moves: readonly string[], reached: number): number | null {
  const byHand = moves.filter((move) => move !== INTERRUPTED).map(readMultiplier);
  const exit = Math.min(targetOf(spot) ?? HIGHEST_CASH_OUT, ...byHand);

  return exit <= reached ? exit : null;
}

export const worthAt = (stake: bigint, multiplier: number): bigint => (stake * BigInt(multiplier)) / 100n;

/** The last multiplier of the flight. It reaches any `m` with a chance of 0.97 / `m`. */
function reveal(draw: Draw): number {
  const point = Math.floor((RETURN_HUNDREDTHS * CHANCES) / (draw(CHANCES) + 1));

  return Math.min(Math.max(point, 100), HIGHEST_CASH_OUT);
}

export const rocket: GameRules<number> & { reveal: typeof reveal } = {
  returnPercent: '97.00',
  limitOf: (spot) => targetOf(spot) && ROCKET_LIMIT,
  takesOneSpot: true,
  reveal,
  allows: (_bets, moves, move) =>
    moves.length === 0 && (move === INTERRUPTED || readMultiplier(move) >= LOWEST_CASH_OUT),
  play(bets, moves, draw) {
    const crash = reveal(draw);
    const otherwise = moves.includes(INTERRUPTED) ? 100 : 0;
    const payouts = Object.entries(bets).map(([spot, stake]) =>
      worthAt(stake, cashedAt(spot, moves, crash) ?? otherwise),
    );

    return { view: crash, payout: sum(payouts) };
  },
};
