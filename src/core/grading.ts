import { LineResult } from './leg.ts';

// Scores are whole and lines are quarters, so floating point holds every margin exactly.

export type LineMarket = 'handicap' | 'over' | 'under';

/** The backed side's score, then the other side's. */
export type Score = readonly [own: number, other: number];

/** Grades a handicap or a total. */
export function gradeLine(market: LineMarket, line: number, [own, other]: Score): LineResult {
  const margins = { handicap: own - other + line, over: own + other - line, under: line - own - other };
  const margin = margins[market];

  if (margin >= 0.5) return LineResult.WIN;
  if (margin > 0) return LineResult.HALFWIN;
  if (margin === 0) return LineResult.REFUND;
  return margin > -0.5 ? LineResult.HALFLOSE : LineResult.LOST;
}

/**
 * An Asian handicap taken in play counts only what is scored afterwards. This is the line that, taken at
 * `scoreNow`, is the very same bet as `line` taken at `scoreAtPlacement` (0-0 before the match).
 */
export function handicapLineNow(line: number, scoreAtPlacement: Score, scoreNow: Score): number {
  return line + (scoreNow[0] - scoreAtPlacement[0]) - (scoreNow[1] - scoreAtPlacement[1]);
}

export function gradeHandicapInPlay(line: number, scoreAtPlacement: Score, finalScore: Score): LineResult {
  return gradeLine('handicap', handicapLineNow(line, scoreAtPlacement, finalScore), [0, 0]);
}
