import { createDrift } from '#server/sources/simulator/drift.ts';
import type { Plan } from '#server/sources/simulator/plan.ts';
import type { Game, Stage } from '#server/sources/simulator/sport-model.ts';
import type { Goals } from './goals.ts';
import { marketsFor } from './markets.ts';
import { Outlook } from './outlook.ts';
import type { Situation } from './situation.ts';
import type { SoccerMarket } from './soccer-market.ts';
import { Timeline } from './timeline.ts';

const SUSPENDED_BEFORE_STOP_MS = 3000;

const MAX_DRIFT = 0.02;

export function playSoccer(plan: Plan): Game {
  const timeline = new Timeline(plan);
  const nextDrift = createDrift(plan.seed, MAX_DRIFT);

  const driftedGoals = (): Goals => {
    const drift = nextDrift();
    return [plan.expectedScores[0] * (1 + drift[0]), plan.expectedScores[1] * (1 + drift[1])];
  };

  // Open betting tells a player that the next seconds hold no goal, so the prices leave them out too.
  const outlookAt = (atMs: number, situation: Situation, expectedGoals: Goals) =>
    new Outlook(
      situation,
      expectedGoals,
      timeline.sharesLeftAt(atMs + SUSPENDED_BEFORE_STOP_MS),
      timeline.sharesLeftAt(atMs),
    );

  const longBeforeMs = Number.NEGATIVE_INFINITY;
  const markets = marketsFor(
    outlookAt(longBeforeMs, timeline.situationAt(longBeforeMs), plan.expectedScores),
  );

  return {
    stageAt(nowMs): Stage<SoccerMarket> {
      const situation = timeline.situationAt(nowMs);

      return {
        info: timeline.infoOf(situation),
        ...(situation.status !== 'not-started' && { incidents: situation.incidents }),
        endsAtMs: timeline.nextChangeAfter(nowMs),
        suspendsAtMs: timeline.nextStopAfter(nowMs) - SUSPENDED_BEFORE_STOP_MS,
        markets: markets.filter((market) => market.isOffered(situation)),
        resultsOf: (market) => market.grade(situation),
        forecast(atMs) {
          const outlook = outlookAt(atMs, situation, driftedGoals());
          return { chancesOf: (market) => market.chances(outlook) };
        },
      };
    },
  };
}
