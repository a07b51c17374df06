import type { Plan } from '#server/sources/simulator/plan.ts';
import { createRandom, deriveSeed } from '#server/sources/simulator/random.ts';
import type { Game, Stage } from '#server/sources/simulator/sport-model.ts';
import { forecastSoccer } from './forecast.ts';
import type { Goals } from './goals.ts';
import { gradeMarket, SOCCER_MARKETS, type SoccerMarket } from './markets.ts';
import { Timeline } from './timeline.ts';

const SUSPENDED_BEFORE_INCIDENT_MS = 3000;

/** The drift is opinion and moves no goal, so it must stay too small to beat the margin. */
const MAX_DRIFT = 0.02;
const DRIFT_MEMORY = 0.4;
const DRIFT_STEP = 1.5;

export function playSoccer(plan: Plan): Game {
  const timeline = new Timeline(plan);
  const random = createRandom(deriveSeed(plan.seed, 'drift'));
  let drift: Goals = [0, 0];

  const wander = (from: number) =>
    MAX_DRIFT * Math.tanh((from * DRIFT_MEMORY) / MAX_DRIFT + DRIFT_STEP * (2 * random() - 1));
  const driftedGoals = (): Goals => {
    drift = [wander(drift[0]), wander(drift[1])];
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
