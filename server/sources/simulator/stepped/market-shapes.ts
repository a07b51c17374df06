import type { OutcomeKey } from '#contract/market.ts';
import type { SourceOutcome } from '#server/sources/source.ts';
import { bandsFrom } from './bands.ts';
import { type Pair, READINGS } from './position.ts';

export interface ShapedOutcome extends SourceOutcome {
  readonly wins: (value: number) => boolean;
  /** Whether a score that can only rise has already lost it. */
  readonly isOutOfReach?: (value: number, score: Pair) => boolean;
  /** 1 if it gains from a higher value, and −1 if from a lower one. */
  readonly lean: number;
}

/** A market's outcomes for a line. At most one wins, and if none does all are refunded. */
export type Shape = (line: number) => readonly ShapedOutcome[];

const HOME = { ...keyed('home', '1'), lean: 1 };
const AWAY = { ...keyed('away', '2'), lean: -1 };
const DRAW: ShapedOutcome = { ...keyed('draw', 'X'), lean: 0, wins: (lead) => lead === 0 };

export const twoWay: Shape = () => [
  { ...HOME, wins: (lead) => lead > 0 },
  { ...AWAY, wins: (lead) => lead < 0 },
];

export const threeWay: Shape = () => [
  { ...HOME, wins: (lead) => lead > 0 },
  DRAW,
  { ...AWAY, wins: (lead) => lead < 0 },
];

export const handicap: Shape = (line) => [
  { ...HOME, line, wins: (lead) => lead + line > 0 },
  { ...AWAY, line: opposite(line), wins: (lead) => lead + line < 0 },
];

export const overUnder: Shape = (line) => [
  { ...keyed('over', 'Over'), line, lean: 1, wins: (total) => total > line },
  {
    ...keyed('under', 'Under'),
    line,
    lean: -1,
    wins: (total) => total < line,
    isOutOfReach: (total) => total > line,
  },
];

export const oddEven: Shape = () => [
  { ...keyed('odd', 'Odd'), lean: 0, wins: (total) => total % 2 === 1 },
  { ...keyed('even', 'Even'), lean: 0, wins: (total) => total % 2 === 0 },
];

export const isLevel: Shape = () => [
  { ...keyed('yes', 'Yes'), lean: 0, wins: (lead) => lead === 0 },
  { ...keyed('no', 'No'), lean: 0, wins: (lead) => lead !== 0 },
];

/** `starts` are the least margins of the bands. */
export function winningMargins(starts: readonly number[], canDraw: boolean): Shape {
  const winsBy = (side: 'home' | 'away', lean: number) =>
    bandsFrom(starts).map(({ title, holds }): ShapedOutcome => {
      return { key: `${side}-${title}`, outcome: side, title, lean, wins: (lead) => holds(lead * lean) };
    });

  return () => [...winsBy('home', 1), ...(canDraw ? [DRAW] : []), ...winsBy('away', -1)];
}

export function setScores(setsToWin: number): Shape {
  const scores = Array.from({ length: setsToWin }, (_, lost): Pair[] => [
    [setsToWin, lost],
    [lost, setsToWin],
  ]).flat();

  return () =>
    scores.map(([home, away]) => ({
      key: `${home}:${away}`,
      title: `${home}:${away}`,
      lean: Math.sign(home - away),
      wins: (exact) => exact === READINGS.exact(home, away),
      isOutOfReach: (_exact, score) => score[0] > home || score[1] > away,
    }));
}

/** Never −0, which would be shown with its sign. */
export function opposite(line: number): number {
  return 0 - line;
}

function keyed(outcome: OutcomeKey, title: string): SourceOutcome {
  return { key: outcome, outcome, title };
}
