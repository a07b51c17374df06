import type { Teaser } from './bet.ts';
import { gradeLine, type LineMarket, type Score } from './grading.ts';
import type { HouseRules, TeaserTable } from './house-rules.ts';
import { isVoid, type Leg, LineResult } from './leg.ts';
import { parseWrittenOdds } from './parse-odds.ts';
import { ONE, type Rational, ZERO } from './rational.ts';
import type { Selection } from './selection.ts';

export const MIN_TEASER_LEGS = 2;

export type TeaserObstacle = 'sport' | 'market' | 'live' | 'alternative-line' | 'quarter-line';

export function teaserPointsOnOffer(rules: HouseRules, sport: string): string[] {
  return rules.teasers.flatMap(({ points }) => (Object.hasOwn(points, sport) ? (points[sport] ?? []) : []));
}

export function teaserTable(rules: HouseRules, { sport, points }: Teaser): TeaserTable | undefined {
  return rules.teasers.find((table) => Number(table.points[sport]) === Number(points));
}

/** Why a selection cannot be teased, or null if it can. */
export function teaserObstacle(selection: Selection, rules: HouseRules): TeaserObstacle | null {
  const { line } = selection;
  if (teaserPointsOnOffer(rules, selection.sport).length === 0) return 'sport';
  if (!line || selection.isOutright) return 'market';
  if (selection.isLive) return 'live';
  if (!line.isMain) return 'alternative-line';

  return Number.isInteger(line.value * 2) ? null : 'quarter-line';
}

/** The line after it has moved the player's way. */
export function teasedLine(market: LineMarket, line: number, points: string): number {
  return market === 'over' ? line - Number(points) : line + Number(points);
}

export function gradeTeaserLeg(market: LineMarket, line: number, points: string, score: Score): LineResult {
  return gradeLine(market, teasedLine(market, line, points), score);
}

/** The table's price for so many legs, or null where it has none. */
export function teaserPrice(rules: HouseRules, teaser: Teaser, legCount: number): Rational | null {
  const price = parseWrittenOdds(teaserTable(rules, teaser)?.prices[legCount - MIN_TEASER_LEGS] ?? '');

  return price.ok ? price.value : null;
}

/** What one unit on a teaser returns. The legs' own prices play no part. */
export function teaserMultiplier(
  legs: readonly Leg[],
  teaser: Teaser | undefined,
  rules: HouseRules,
): Rational {
  if (legs.some(({ result }) => result === LineResult.LOST || result === LineResult.HALFLOSE)) return ZERO;

  const standing = legs.filter(({ result }) => !isVoid(result)).length;
  if (standing < MIN_TEASER_LEGS) return ONE;

  const price = teaser && teaserPrice(rules, teaser, standing);
  if (!price) throw new RangeError('The rules have no price for this teaser.');

  return price;
}
