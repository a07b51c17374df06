import type { OddsSpot } from '#core/games/odds-game.ts';

/** How to mark a spot. One whose whole stake comes back has neither won nor lost. */
export function spotResult<Result>(
  spot: OddsSpot<Result>,
  result: Result | null,
): 'won' | 'lost' | undefined {
  if (result === null || spot.refundPercent?.(result) === 100) return undefined;

  return spot.wins(result) ? 'won' : 'lost';
}
