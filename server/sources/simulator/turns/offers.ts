import { MarketType } from '#contract/market.ts';
import {
  DRAW_NO_BET,
  HANDICAP,
  inEachPeriod,
  ODD_EVEN,
  overtimeAfter,
  RESULT,
  TEAM_TOTALS,
  TOTAL,
  threeLines,
  WINNER,
  winningMargin,
} from '#server/sources/simulator/stepped/common-offers.ts';
import type { Offer } from '#server/sources/simulator/stepped/offers.ts';
import type { Scope } from '#server/sources/simulator/stepped/position.ts';

const FIRST_HALF: Scope = { period: 'first-half', range: [0, 2] };
const FIRST_FIVE_INNINGS: Scope = { period: 'first-five-innings', range: [0, 5] };

/** In play it would count only the points after the bet, so a plain handicap takes its place. */
const SPREAD: Offer = {
  ...HANDICAP,
  name: 'Spread',
  type: MarketType.ASIAN_HANDICAP,
  phase: 'prematch',
  isPreview: true,
};
const GOAL_LINE: Offer = { ...HANDICAP, lines: [-2.5, -1.5, 1.5, 2.5], isPreview: true };

export const FIRST_HALF_OFFERS = [RESULT, HANDICAP, TOTAL].map((offer) => ({ ...offer, scope: FIRST_HALF }));

/** With the main lines that teasers take. */
export const TEASER_OFFERS: readonly Offer[] = [
  { ...WINNER, isPreview: true },
  { ...SPREAD, lines: { around: [-3, -1.5, 0, 1.5, 3] }, hasMainLine: true },
  { ...HANDICAP, lines: threeLines(3), phase: 'live', followsPlay: true, isPreview: true },
  { ...TOTAL, lines: threeLines(3.5), followsPlay: true, isPreview: true, hasMainLine: true },
  ...inEachPeriod(RESULT, HANDICAP, TOTAL),
  ...FIRST_HALF_OFFERS,
  ...TEAM_TOTALS,
  winningMargin([1, 7, 14], { canDraw: false }),
  overtimeAfter(4),
  ODD_EVEN,
];

export const THREE_PERIOD_OFFERS: readonly Offer[] = [
  ...lowScoreOffers([GOAL_LINE]),
  { ...RESULT, scope: { period: 'regular-time', range: [0, 3] } },
  overtimeAfter(3),
];

export const JAPANESE_HANDICAPS: readonly Offer[] = [
  { ...SPREAD, lines: threeLines(1) },
  { ...GOAL_LINE, phase: 'live' },
];

export function inningsOffers(innings: number, handicaps: readonly Offer[] = [GOAL_LINE]): Offer[] {
  return [
    ...lowScoreOffers(handicaps),
    ...[RESULT, TOTAL].map((offer) => ({ ...offer, scope: FIRST_FIVE_INNINGS })),
    overtimeAfter(innings),
  ];
}

/** `gap` lies between the lines, and `margins` start the bands of the winning margin. */
export function fieldOffers(
  gap: number,
  margins: readonly number[],
  { canDraw } = { canDraw: true },
): Offer[] {
  return [
    { ...(canDraw ? RESULT : WINNER), isPreview: true },
    { ...HANDICAP, lines: threeLines(gap), followsPlay: true, isPreview: true },
    { ...TOTAL, lines: threeLines(gap), followsPlay: true, isPreview: true },
    ...(canDraw ? [DRAW_NO_BET] : []),
    ...inEachPeriod(RESULT, HANDICAP, TOTAL),
    ...TEAM_TOTALS,
    winningMargin(margins, { canDraw }),
    ODD_EVEN,
  ];
}

function lowScoreOffers(handicaps: readonly Offer[]): Offer[] {
  return [
    { ...WINNER, isPreview: true },
    ...handicaps,
    { ...TOTAL, lines: threeLines(1), followsPlay: true, isPreview: true },
    ...inEachPeriod(RESULT, { ...TOTAL, lines: [0.5, 1.5] }),
    ...TEAM_TOTALS,
    ODD_EVEN,
  ];
}
