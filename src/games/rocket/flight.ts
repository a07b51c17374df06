import type { TableBoard } from '#contract/studio-table.ts';
import { multiplierAt } from '#core/games/rocket.ts';

export interface Climb {
  readonly DoublingMs: number;
}

export type RocketBoard = TableBoard<number, Climb>;

/** The multiplier to show. It runs on past the crash until the news of that arrives. */
export function multiplierOn(board: RocketBoard | null, nowMs: number): number {
  if (!board?.Preview) return 100;

  return board.Result ?? multiplierAt(nowMs - board.StartedAtMs, board.Preview.DoublingMs);
}
