import type { Incident } from '#contract/match.ts';

/** The sports that are played in innings, with how many a game has. */
export const INNINGS: ReadonlyMap<string, number> = new Map([
  ['baseball', 9],
  ['softball', 7],
]);

export const OUTS_PER_HALF = 3;

type Side = Incident['Side'];

export interface Innings {
  /** Each side's runs in the innings that it has begun. */
  readonly runs: Record<Side, number[]>;
  readonly atBat: Side;
  readonly outs: number;
}

/** Reads the game from its runs and outs. The visitors bat first. */
export function readInnings(incidents: readonly Incident[], isOver: boolean): Innings {
  const runs: Innings['runs'] = { home: [], away: [] };
  let atBat: Side = 'away';
  let inning = 0;
  let outs = 0;

  function begin(): void {
    while (runs[atBat].length <= inning) runs[atBat].push(0);
  }

  for (const { Kind, Side, Period, Points = 1 } of incidents) {
    if (Kind !== 'score' && Kind !== 'out') continue;

    // Extra innings have no number, and a source need not report every out.
    const numbered = /^inning-(\d{1,2})$/.exec(Period)?.[1];
    const own: number = numbered
      ? Number(numbered) - 1
      : inning + Number(atBat === 'home' && Side === 'away');
    if (Side !== atBat || own !== inning) [atBat, inning, outs] = [Side, Math.max(0, own), 0];
    begin();

    if (Kind === 'score') runs[Side][inning] = (runs[Side][inning] ?? 0) + Points;
    else if (++outs === OUTS_PER_HALF)
      [atBat, inning, outs] = Side === 'away' ? ['home', inning, 0] : ['away', inning + 1, 0];
  }

  if (!isOver) begin();
  return { runs, atBat, outs };
}
