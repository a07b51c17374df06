import type { MatchClock, MatchInfo, Score } from '#contract/match.ts';
import { endOf, type Plan } from '#server/sources/simulator/plan.ts';
import { createRandom } from '#server/sources/simulator/random.ts';
import { type Goals, MAX_GOALS } from './goals.ts';

const HALF_MS = 45 * 60_000;
export const MATCH_LENGTH_MS = 2 * HALF_MS + 15 * 60_000;
/** Second halves have more goals. */
const FIRST_HALF_SHARE = 0.45;

interface Half {
  readonly fromMs: number;
  readonly toMs: number;
  /** Of the match's expected goals. */
  readonly share: number;
}

/** What a spectator knows. */
export interface Situation {
  readonly status: 'not-started' | 'first-half' | 'half-time' | 'second-half' | 'finished';
  readonly firstHalf: Goals;
  readonly secondHalf: Goals;
  readonly match: Goals;
}

/** A whole match by the wall clock, drawn from its seed. */
export class Timeline {
  readonly #halves: readonly [Half, Half];
  readonly #clockRate: number;
  /** When the home side scores, and when the away side does. */
  readonly #goals: readonly [number[], number[]];

  constructor(plan: Plan) {
    this.#clockRate = MATCH_LENGTH_MS / plan.lengthMs;
    const halfMs = Math.round(HALF_MS / this.#clockRate);
    this.#halves = [
      { fromMs: plan.startsAtMs, toMs: plan.startsAtMs + halfMs, share: FIRST_HALF_SHARE },
      { fromMs: endOf(plan) - halfMs, toMs: endOf(plan), share: 1 - FIRST_HALF_SHARE },
    ];

    // Exponential waits make a Poisson process, in which the past says nothing about the next goal.
    const random = createRandom(plan.seed);
    const drawGoals = (expectedGoals: number): number[] => {
      const times: number[] = [];

      for (const { fromMs, toMs, share } of this.#halves) {
        const wait = () => (-Math.log(1 - random()) * halfMs) / (expectedGoals * share);
        for (let atMs = fromMs + wait(); atMs < toMs && times.length < MAX_GOALS; atMs += wait())
          times.push(atMs);
      }
      return times;
    };
    this.#goals = [drawGoals(plan.expectedScores[0]), drawGoals(plan.expectedScores[1])];
  }

  situationAt(nowMs: number): Situation {
    const [first, second] = this.#halves;
    const [firstHalf, match] = [this.#scoreAt(Math.min(nowMs, first.toMs)), this.#scoreAt(nowMs)];
    const secondHalf: Goals = [match[0] - firstHalf[0], match[1] - firstHalf[1]];
    const goals = { firstHalf, secondHalf, match };

    if (nowMs < first.fromMs) return { status: 'not-started', ...goals };
    if (nowMs < first.toMs) return { status: 'first-half', ...goals };
    if (nowMs < second.fromMs) return { status: 'half-time', ...goals };
    return { status: nowMs < second.toMs ? 'second-half' : 'finished', ...goals };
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
  nextIncidentAfter(nowMs: number): number {
    return firstAfter(nowMs, [...this.#goals.flat(), ...this.#halves.map((half) => half.toMs)]);
  }

  nextKickOffAfter(nowMs: number): number {
    return firstAfter(
      nowMs,
      this.#halves.map((half) => half.fromMs),
    );
  }

  /** The share of the match's expected goals that is still to come in each half. */
  sharesLeftAt(nowMs: number): readonly [number, number] {
    const left = ({ fromMs, toMs, share }: Half) =>
      share * Math.max(0, Math.min(1, (toMs - nowMs) / (toMs - fromMs)));

    return [left(this.#halves[0]), left(this.#halves[1])];
  }

  #scoreAt(atMs: number): Goals {
    const count = (times: readonly number[]) => times.filter((timeMs) => timeMs <= atMs).length;

    return [count(this.#goals[0]), count(this.#goals[1])];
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

function scoreOf([HomeScore, AwayScore]: Goals): Score {
  return { HomeScore, AwayScore };
}

function firstAfter(nowMs: number, times: readonly number[]): number {
  return Math.min(...times.filter((timeMs) => timeMs > nowMs));
}
