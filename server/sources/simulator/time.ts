export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

/** How many days ahead matches are listed, and how many back a new site has results. */
export const HORIZON_DAYS = 7;
/** Everything but an express match starts on a multiple of this. */
export const GRID_MS = 5 * MINUTE_MS;

export function roundTo(unitMs: number, timeMs: number): number {
  return Math.round(timeMs / unitMs) * unitMs;
}

/** Turn `n` of something that repeats starts at `phaseMs + n * everyMs`. */
export interface Rhythm {
  readonly everyMs: number;
  readonly phaseMs: number;
}

/** The turns that start after `fromMs`, and no later than `toMs`. */
export function turnsBetween({ everyMs, phaseMs }: Rhythm, fromMs: number, toMs: number) {
  const turns: { turn: number; startsAtMs: number }[] = [];

  for (let turn = Math.floor((fromMs - phaseMs) / everyMs) + 1; phaseMs + turn * everyMs <= toMs; turn += 1) {
    turns.push({ turn, startsAtMs: phaseMs + turn * everyMs });
  }
  return turns;
}
