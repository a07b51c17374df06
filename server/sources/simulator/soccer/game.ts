import { createDrift } from '#server/sources/simulator/drift.ts';
import type { Plan } from '#server/sources/simulator/plan.ts';
import type { Game, Stage } from '#server/sources/simulator/sport-model.ts';
import { forecastSoccer } from './forecast.ts';
import type { Goals } from './goals.ts';
import { gradeMarket, SOCCER_MARKETS, type SoccerMarket } from './markets.ts';
import { Timeline } from './timeline.ts';

const SUSPENDED_BEFORE_INCIDENT_MS = 3000;

const MAX_DRIFT = 0.02;

export function playSoccer(plan: Plan): Game {
  const timeline = new Timeline(plan);
  const nextDrift = createDrift(plan.seed, MAX_DRIFT);

  const driftedGoals = (): Goals => {
    const drift = nextDrift();
    return [plan.expectedScores[0] * (1 + drift[0]), plan.expectedScores[1] * (1 + drift[1])];
  };

  return {
    stageAt(nowMs): Stage<SoccerMarket> {
      const situation = timeline.situationAt(nowMs);
      const incidentAtMs = timeline.nextIncidentAfter(nowMs);

      return {
        info: timeline.infoOf(situation),
        endsAtMs: Math.min(incidentAtMs, timeline.nextKickOffAfter(nowMs)),
        suspendsAtMs: incidentAtMs - SUSPENDED_BEFORE_INCIDENT_MS,
        markets: SOCCER_MARKETS.filter((market) => market.isOffered(situation.match)),
        resultsOf: (market) => gradeMarket(market, situation),
        // Open betting tells a player that the next seconds hold no goal, so the prices leave them out too.
        forecast: (atMs) =>
          forecastSoccer(
            situation,
            driftedGoals(),
            timeline.sharesLeftAt(atMs + SUSPENDED_BEFORE_INCIDENT_MS),
          ),
      };
    },
  };
}
