import type { InterruptedMatch, SourceUpdate } from '#server/sources/source.ts';
import type { Outbox } from './outbox.ts';
import { Pacer } from './pacer.ts';
import { type Plan, planSchema } from './plan.ts';
import type { Allotment } from './programme.ts';
import { createRandom, deriveSeed } from './random.ts';
import { Schedule } from './schedule.ts';
import { SimulatedMatch } from './simulated-match.ts';
import type { SportModel } from './sport-model.ts';

/** Keeps a step short when thousands of matches are due at once, as at start-up or after a sleep. */
const MAX_CATCH_UPS_PER_STEP = 100;

export interface SimulationSettings {
  readonly sports: readonly Allotment[];
  readonly seed: number;
  readonly rate: number;
  readonly margin: number;
}

/** One run of the simulator. It does no I/O and is told the time. */
export class Simulation {
  readonly #margin: number;
  readonly #schedules: readonly (readonly [SportModel, Schedule])[];
  readonly #pacer: Pacer;
  readonly #matches = new Set<SimulatedMatch>();
  readonly #runKey: string;
  #created = 0;
  #nowMs: number;

  constructor(
    { sports, seed, rate, margin }: SimulationSettings,
    resumed: readonly InterruptedMatch[],
    nowMs: number,
  ) {
    this.#margin = margin;
    this.#pacer = new Pacer(rate, createRandom(deriveSeed(seed, 'pacing')));
    this.#nowMs = nowMs;
    // The resumed keys tell this run from the last even if the clock has not moved.
    this.#runKey = [nowMs, deriveSeed(seed, resumed.map(({ key }) => key).join())]
      .map((part) => part.toString(36))
      .join('-');

    const stored = resumed.map(({ key, resumeState }) => ({ key, plan: planSchema.parse(resumeState) }));
    this.#schedules = sports.map((allotment) => {
      const { model } = allotment;
      const own = stored.filter(({ plan }) => plan.sport === model.sport);
      for (const { key, plan } of own) this.#add(key, plan, model);

      const schedule = new Schedule(allotment, seed);
      schedule.adopt(
        own.map(({ plan }) => plan),
        nowMs,
      );
      return [model, schedule];
    });
  }

  get isCatchingUp(): boolean {
    return [...this.#matches].some((match) => match.isBehind(this.#nowMs));
  }

  step(clockMs: number): SourceUpdate[] {
    // A clock that is set back must not undo a goal, so play waits for it.
    const elapsedMs = Math.max(0, clockMs - this.#nowMs);
    this.#nowMs += elapsedMs;

    const outbox: Outbox = { updates: [], priceChanges: 0 };
    this.#replenish();
    this.#advance(outbox);
    this.#pacer.step(this.#matches, this.#nowMs, elapsedMs, outbox);

    return outbox.updates;
  }

  #replenish(): void {
    for (const [model, schedule] of this.#schedules) {
      for (const plan of schedule.replenish(this.#nowMs)) {
        this.#created += 1;
        this.#add(`${this.#runKey}-${this.#created}`, plan, model);
      }
    }
  }

  #advance(outbox: Outbox): void {
    let catchUpsLeft = MAX_CATCH_UPS_PER_STEP;

    for (const match of this.#matches) {
      if (catchUpsLeft > 0 && match.isBehind(this.#nowMs)) {
        match.catchUp(this.#nowMs, outbox);
        catchUpsLeft -= 1;
      }

      match.updateSuspension(this.#nowMs, outbox);
      if (match.removeIfDue(this.#nowMs, outbox)) this.#matches.delete(match);
    }
  }

  #add(key: string, plan: Plan, model: SportModel): void {
    this.#matches.add(new SimulatedMatch(key, plan, model, this.#margin));
  }
}
