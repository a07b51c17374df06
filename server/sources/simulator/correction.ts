import type { MatchInfo } from '#contract/match.ts';
import { LineResult } from '#core/leg.ts';
import { endOf, type Plan } from './plan.ts';
import type { Game, SportModel, Stage } from './sport-model.ts';
import { DAY_MS } from './time.ts';

/** Before the match leaves the feed. */
const REVIEW_MS = 90_000;
const STRENGTH_FACTORS = [0.99, 1.01, 0.96, 1.04, 0.88, 1.12, 0.75, 1.25];

/** Plays a match whose result is corrected shortly after the end, if a small correction can be found. */
export function playReviewed(model: SportModel, plan: Plan): Game {
  const game = model.play(plan);
  const reviewedAtMs = endOf(plan) + REVIEW_MS;

  return {
    stageAt(nowMs) {
      const stage = game.stageAt(nowMs);
      if (stage.info.Status !== 'finished') return stage;

      return nowMs < reviewedAtMs ? { ...stage, endsAtMs: reviewedAtMs } : corrected(model, plan, stage);
    },
  };
}

// The same random numbers with one side a little stronger or weaker give nearly the same match. Taking score,
// incidents and verdicts all from that match keeps them consistent, with no knowledge of the sport.
function corrected(model: SportModel, plan: Plan, played: Stage): Stage {
  const [home, away] = plan.expectedScores;
  const variants = STRENGTH_FACTORS.flatMap((factor): Plan['expectedScores'][] => [
    [home * factor, away],
    [home, away * factor],
  ]);

  for (const expectedScores of variants) {
    const other = model.play({ ...plan, expectedScores }).stageAt(endOf(plan) + DAY_MS);
    if (!differsInOneScore(played.info, other.info) || cornersAndCards(played) !== cornersAndCards(other))
      continue;
    if (played.markets.some((market) => other.resultsOf(market).includes(LineResult.PENDING))) continue;

    return { ...other, markets: played.markets };
  }
  return played;
}

/** The incidents besides scores that have markets, which a corrected score must leave alone. */
function cornersAndCards({ incidents = [] }: Stage): string {
  return incidents
    .flatMap(({ Kind, Side, Period }) =>
      Kind === 'corner' || Kind === 'card' ? `${Kind} ${Side} ${Period}` : [],
    )
    .sort()
    .join();
}

function differsInOneScore(one: MatchInfo, other: MatchInfo): boolean {
  const [scores = [], otherScores = []] = [one, other].map(({ PeriodScores = [] }) =>
    PeriodScores.flatMap(({ HomeScore, AwayScore }) => [HomeScore, AwayScore]),
  );

  return (
    scores.length === otherScores.length &&
    scores.filter((score, index) => score !== otherScores[index]).length === 1
  );
}
