import { MarketType } from '#contract/market.ts';
import { type Competitor, MAX_GOALS, seenBy } from './goals.ts';
import { HALF_COMPARISONS } from './half-markets.ts';
import { nextGoal, totalOf } from './incident-markets.ts';
import type { MarketKind } from './kind.ts';
import {
  asianHandicap,
  BOTH_TEAMS_TO_SCORE,
  CORRECT_SCORE,
  DOUBLE_CHANCE,
  DRAW_NO_BET,
  HALF_TIME_FULL_TIME,
  ODD_EVEN,
  threeWayHandicap,
  total,
  twoWayHandicap,
  WINNER,
} from './market-kinds.ts';
import type { Outlook } from './outlook.ts';
import { onScore } from './score-markets.ts';
import type { Situation } from './situation.ts';
import { type SoccerMarket, type SoccerOffer, toMarket } from './soccer-market.ts';
import {
  COMBINED_KINDS,
  cleanSheet,
  EXACT_TOTAL,
  TEAMS_TO_SCORE,
  TOTAL_RANGE,
  WINNING_MARGIN,
  winToNil,
} from './special-kinds.ts';

const COMPETITORS: readonly Competitor[] = ['home', 'away'];

const HALF_KINDS = [
  WINNER,
  ...[0.5, 1, 1.25, 1.5, 2.5].map((line) => total(line)),
  DOUBLE_CHANCE,
  DRAW_NO_BET,
  BOTH_TEAMS_TO_SCORE,
  total(0.5, 'home'),
  total(0.5, 'away'),
  ODD_EVEN,
];

// In the order of their rank. The higher totals appear once the score is within reach of them.
const OFFERS: readonly SoccerOffer[] = [
  { ...onScore(WINNER), isPreview: true },
  ...[0.5, 1.5, 1.75, 2, 2.25, 2.5, 2.75, 3, 3.25, 3.5, 4.5, 5.5, 6.5, 7.5, 8.5, 9.5].map((line) => ({
    ...onScore(total(line)),
    isPreview: line === 2.5,
    isOffered: ({ match }: Situation) => line < Math.max(5, match[0] + match[1] + 3),
  })),
  ...ofMatch(DOUBLE_CHANCE, DRAW_NO_BET, BOTH_TEAMS_TO_SCORE),
  ...ofMatch(...[-1.5, -1, -0.75, -0.5, -0.25, 0.25, 0.5, 0.75, 1, 1.5].map(asianHandicap)),
  ...ofMatch(...[-2, -1, 1, 2].map(threeWayHandicap)),
  // These take the Asian handicaps' place in play.
  ...[-1.5, -0.5, 0.5, 1.5].map((line) => ({
    ...onScore(twoWayHandicap(line)),
    isOffered: ({ status }: Situation) => status !== 'not-started',
  })),
  // The goal to come is listed before those that are settled.
  ...Array.from({ length: 2 * MAX_GOALS }, (_, index) => nextGoal(2 * MAX_GOALS - index)),
  ...COMPETITORS.flatMap((side) =>
    halfLines(0.5, 5).map((line) => ({
      ...onScore(total(line, side)),
      isOffered: ({ match }: Situation) => line < Math.max(3, seenBy(side, match)[0] + 2),
    })),
  ),
  ...ofMatch(CORRECT_SCORE, HALF_TIME_FULL_TIME, ODD_EVEN, EXACT_TOTAL, TOTAL_RANGE, WINNING_MARGIN),
  ...ofMatch(...COMBINED_KINDS, TEAMS_TO_SCORE, ...COMPETITORS.map(cleanSheet), ...COMPETITORS.map(winToNil)),
  ...halfLines(8.5, 10).map((line) => totalOf('corner', line, 11.5)),
  ...halfLines(2.5, 7).map((line) => totalOf('card', line, 5.5)),
  ...HALF_COMPARISONS,
  ...(['first-half', 'second-half'] as const).flatMap((period) =>
    HALF_KINDS.map((kind) => onScore(kind, period)),
  ),
];

const MARKETS = OFFERS.map(toMarket);

const TWO_WAY_HANDICAPS = [MarketType.ASIAN_HANDICAP, MarketType.HANDICAP].map((type) =>
  MARKETS.filter(
    ({ definition }) => definition.specifications.Type === type && definition.outcomes.length === 2,
  ),
);

/** All that a match may offer. Lists show the handicap of each type that is most even at the kick-off. */
export function marketsFor(kickOff: Outlook): SoccerMarket[] {
  const previews = TWO_WAY_HANDICAPS.map((lines) => {
    const imbalances = lines.map(({ chances }) =>
      Math.max(...chances(kickOff).map(({ win, loss }) => win - loss)),
    );
    return lines[imbalances.indexOf(Math.min(...imbalances))];
  });

  return MARKETS.map((market) =>
    previews.includes(market) ? { ...market, definition: { ...market.definition, isPreview: true } } : market,
  );
}

function ofMatch(...kinds: readonly MarketKind[]): SoccerOffer[] {
  return kinds.map((kind) => onScore(kind));
}

function halfLines(lowest: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => lowest + index);
}
