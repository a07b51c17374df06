import { LineResult } from './leg.ts';

// Scores are whole and lines are quarters, so floating point holds every margin exactly.

export type LineMarket = 'handicap' | 'over' | 'under';

/** Grades a handicap or a total. The score is the backed side's, then the other side's. */
export function gradeLine(
  market: LineMarket,
  line: number,
  [own, other]: readonly [number, number],
): LineResult {
  const margins = { handicap: own - other + line, over: own + other - line, under: line - own - other };
  const margin = margins[market];

  if (margin >= 0.5) return LineResult.WIN;
  if (margin > 0) return LineResult.HALFWIN;
  if (margin === 0) return LineResult.REFUND;
  return margin > -0.5 ? LineResult.HALFLOSE : LineResult.LOST;
}
