import type { Incident, MatchInfo } from '#contract/match.ts';
import { createDrift } from '#server/sources/simulator/drift.ts';
import type { Plan } from '#server/sources/simulator/plan.ts';
import { createRandom } from '#server/sources/simulator/random.ts';
import type { Game, Stage } from '#server/sources/simulator/sport-model.ts';
import { incidentsBetween } from './incidents.ts';
import type { MarketOpener, SteppedMarket } from './offers.ts';
import type { Contest, Pair, Position, Scope } from './position.ts';
import { forecaster, gradeMarket, type Opinion } from './trading.ts';

/** A fast clock shows several steps at once, so that a price can outlast the bet delay. */
const SHORTEST_STAGE_MS = 4000;
const MAX_DRIFT = 0.015;

export interface SteppedSport {
  /** Of a typical match at real speed. */
  readonly lengthMs: number;
  /** Those that have markets of their own. */
  readonly periods: readonly Scope[];
  readonly marketsAt: MarketOpener;
  contestOf(expectedScores: Pair): Contest;
}

/** By the wall clock. */
export function playedLength(sport: SteppedSport, plan: Plan): number {
  let lastMs = 0;
  for (const { atMs } of sport.contestOf(plan.expectedScores).play(createRandom(plan.seed))) lastMs = atMs;

  return onWallClock(sport, plan, lastMs);
}

/** Draws a match as far as it is asked for, and keeps only the position that it has reached. */
export class SteppedGame implements Game {
  readonly #sport: SteppedSport;
  readonly #plan: Plan;
  readonly #contest: Contest;
  readonly #drift: () => Opinion;
  readonly #positions: Iterator<Position>;
  readonly #markets = new Map<string, SteppedMarket>();
  /** Those from `#shownIncidents` on lead to the next position, and are still secret. */
  readonly #incidents: Incident[] = [];
  #shownIncidents = 0;
  #position: Position;
  #next: Position | null;

  constructor(sport: SteppedSport, plan: Plan) {
    this.#sport = sport;
    this.#plan = plan;
    this.#contest = sport.contestOf(plan.expectedScores);
    this.#drift = createDrift(plan.seed, MAX_DRIFT);
    this.#positions = this.#contest.play(createRandom(plan.seed))[Symbol.iterator]();
    this.#position = this.#positions.next().value;
    this.#next = this.#drawNext();
  }

  stageAt(nowMs: number): Stage<SteppedMarket> {
    if (this.#markets.size === 0) this.#openMarkets();

    while (this.#next && this.#timeOf(this.#next.atMs) <= nowMs) {
      const hasPeriodEnded = this.#next.periodsOver > this.#position.periodsOver;
      this.#position = this.#next;
      this.#shownIncidents = this.#incidents.length;
      this.#next = this.#drawNext();
      if (hasPeriodEnded) this.#openMarkets();
    }

    const position = this.#position;
    const { startsAtMs } = this.#plan;
    const hasStarted = nowMs >= startsAtMs;
    const nextAtMs = this.#next ? this.#timeOf(this.#next.atMs) : Number.POSITIVE_INFINITY;
    const forecast = forecaster(this.#contest, position);

    return {
      info: hasStarted ? this.#infoOf(position) : { Status: 'not-started' },
      ...(hasStarted && { incidents: this.#incidents.slice(0, this.#shownIncidents) }),
      endsAtMs: hasStarted ? nextAtMs : startsAtMs,
      suspendsAtMs: Number.POSITIVE_INFINITY,
      markets: [...this.#markets.values()].filter(({ isLiveOnly }) => hasStarted || !isLiveOnly),
      resultsOf: (market) => gradeMarket(market, position),
      forecast: () => forecast(this.#drift()),
    };
  }

  #drawNext(): Position | null {
    const { status, atMs } = this.#position;
    const dueAtMs = this.#timeOf(atMs) + SHORTEST_STAGE_MS;
    let before = this.#position;

    for (let drawn = this.#positions.next(); !drawn.done; drawn = this.#positions.next()) {
      this.#incidents.push(...incidentsBetween(before, drawn.value));
      before = drawn.value;
      if (drawn.value.status !== status || this.#timeOf(drawn.value.atMs) >= dueAtMs) return drawn.value;
    }
    return null;
  }

  // Periods that were missed open their markets too: a bet on one may date from before a restart.
  #openMarkets(): void {
    const nextPeriod = this.#sport.periods[this.#position.periodsOver];
    if (!nextPeriod || this.#position.status === 'finished') return;

    for (const market of this.#sport.marketsAt(this.#contest, this.#position, nextPeriod)) {
      if (!this.#markets.has(market.definition.key)) this.#markets.set(market.definition.key, market);
    }
  }

  #infoOf({ status, score, periods, clock }: Position): MatchInfo {
    const scoreOf = ([HomeScore, AwayScore]: Pair) => ({ HomeScore, AwayScore });

    return {
      Status: status,
      ...scoreOf(score),
      PeriodScores: periods.map(scoreOf),
      ...(clock && {
        IsClockStarted: true,
        IsCountDown: clock.isCountDown,
        ClockStartTime: this.#timeOf(clock.fromMs),
        ClockCorrection: clock.readsMs,
        ClockRate: this.#sport.lengthMs / this.#plan.lengthMs,
      }),
    };
  }

  #timeOf(atMs: number): number {
    return this.#plan.startsAtMs + onWallClock(this.#sport, this.#plan, atMs);
  }
}

function onWallClock(sport: SteppedSport, plan: Plan, atMs: number): number {
  return Math.round((atMs * plan.lengthMs) / sport.lengthMs);
}
