import type { Incident, MatchClock, MatchInfo, MatchStatus, Score } from '#contract/match.ts';
import { endOf, type Plan } from '#server/sources/simulator/plan.ts';
import { createRandom } from '#server/sources/simulator/random.ts';
import { drawIncidents, type Half, MINUTES_PER_HALF, type TimedIncident } from './draw-incidents.ts';
import type { Goals } from './goals.ts';
import type { SharesLeft } from './outlook.ts';
import type { Situation } from './situation.ts';

const HALF_MS = MINUTES_PER_HALF * 60_000;
export const MATCH_LENGTH_MS = 2 * HALF_MS + 15 * 60_000;
/** Second halves have more goals. */
const FIRST_HALF_SHARE = 0.45;

/** A whole match by the wall clock, drawn from its seed. */
export class Timeline {
  readonly #halves: readonly [Half, Half];
  readonly #clockRate: number;
  readonly #incidents: readonly TimedIncident[];

  constructor(plan: Plan) {
    this.#clockRate = MATCH_LENGTH_MS / plan.lengthMs;
    const halfMs = Math.round(HALF_MS / this.#clockRate);
    this.#halves = [
      { fromMs: plan.startsAtMs, toMs: plan.startsAtMs + halfMs, share: FIRST_HALF_SHARE },
      { fromMs: endOf(plan) - halfMs, toMs: endOf(plan), share: 1 - FIRST_HALF_SHARE },
    ];
    this.#incidents = drawIncidents(this.#halves, plan.expectedScores, createRandom(plan.seed));
  }

  situationAt(nowMs: number): Situation {
    const [first, second] = this.#halves;
    const incidents = this.#incidents.filter(({ atMs }) => atMs <= nowMs).map(({ incident }) => incident);
    const [firstHalf, secondHalf] = [goalsIn('first-half', incidents), goalsIn('second-half', incidents)];
    const match: Goals = [firstHalf[0] + secondHalf[0], firstHalf[1] + secondHalf[1]];
    const known = { firstHalf, secondHalf, match, incidents };

    if (nowMs < first.fromMs) return { status: 'not-started', ...known };
    if (nowMs < first.toMs) return { status: 'first-half', ...known };
    if (nowMs < second.fromMs) return { status: 'half-time', ...known };
    return { status: nowMs < second.toMs ? 'second-half' : 'finished', ...known };
  }

  infoOf({ status, firstHalf, secondHalf, match }: Situation): MatchInfo {
    if (status === 'not-started') return { Status: status };

    const periods = status === 'second-half' || status === 'finished' ? [firstHalf, secondHalf] : [firstHalf];
    return {
      Status: status,
      ...scoreOf(match),
      PeriodScores: periods.map(scoreOf),
      ...this.#clockOf(status),
    };
  }

  /** The next goal or end of a half; infinite if there is none. */
  nextStopAfter(nowMs: number): number {
    const goals = this.#incidents.filter(({ incident }) => incident.Kind === 'score');

    return firstAfter(nowMs, [...goals.map(({ atMs }) => atMs), ...this.#halves.map(({ toMs }) => toMs)]);
  }

  /** The next incident of any kind, kick-off or end of a half. */
  nextChangeAfter(nowMs: number): number {
    const whistles = this.#halves.flatMap(({ fromMs, toMs }) => [fromMs, toMs]);

    return firstAfter(nowMs, [...this.#incidents.map(({ atMs }) => atMs), ...whistles]);
  }

  sharesLeftAt(nowMs: number): SharesLeft {
    const left = ({ fromMs, toMs, share }: Half) =>
      share * Math.max(0, Math.min(1, (toMs - nowMs) / (toMs - fromMs)));

    return [left(this.#halves[0]), left(this.#halves[1])];
  }

  #clockOf(status: Exclude<Situation['status'], 'not-started'>): MatchClock {
    const [first, second] = this.#halves;
    const clocks = {
      'first-half': [true, first.fromMs, 0],
      'half-time': [false, first.toMs, HALF_MS],
      'second-half': [true, second.fromMs, HALF_MS],
      finished: [false, second.toMs, 2 * HALF_MS],
    } as const;
    const [IsClockStarted, ClockStartTime, ClockCorrection] = clocks[status];

    return { IsClockStarted, ClockStartTime, ClockCorrection, ClockRate: this.#clockRate };
  }
}

function goalsIn(half: MatchStatus, incidents: readonly Incident[]): Goals {
  const goals = incidents.filter(({ Kind, Period }) => Kind === 'score' && Period === half);
  const home = goals.filter(({ Side }) => Side === 'home').length;

  return [home, goals.length - home];
}

function scoreOf([HomeScore, AwayScore]: Goals): Score {
  return { HomeScore, AwayScore };
}

function firstAfter(nowMs: number, times: readonly number[]): number {
  return Math.min(...times.filter((timeMs) => timeMs > nowMs));
}
