import { FixtureDraw } from './fixture-draw.ts';
import { Lane } from './lane.ts';
import type { Plan } from './plan.ts';
import { createRandom, deriveSeed } from './random.ts';
import type { SportModel } from './sport-model.ts';

const MAX_EXPRESS_MATCHES = 7;
/** An express match lasts this long for each one that is live, so one ends this often. */
const EXPRESS_INTERVAL_MS = 60_000;

/** Decides which matches of one sport are played, and when. */
export class Schedule {
  readonly #model: SportModel;
  readonly #seed: number;
  readonly #draw: FixtureDraw;
  readonly #express: Lane;
  readonly #realTime: Lane;
  #planned = 0;

  constructor(model: SportModel, liveMatches: number, seed: number) {
    const tournaments = [...model.tournaments, ...model.expressTournaments];
    const expressMatches = Math.min(liveMatches, MAX_EXPRESS_MATCHES);

    this.#model = model;
    this.#seed = seed;
    this.#draw = new FixtureDraw(tournaments, liveMatches, createRandom(deriveSeed(seed, model.sport)));
    this.#express = this.#lane(true, expressMatches, expressMatches * EXPRESS_INTERVAL_MS);
    this.#realTime = this.#lane(false, liveMatches - expressMatches, model.lengthMs);
  }

  adopt(plans: readonly Plan[], nowMs: number): void {
    const express = plans.filter((plan) => plan.isExpress);
    const realTime = plans.filter((plan) => !plan.isExpress);

    for (const plan of plans) this.#draw.book(plan, nowMs);
    this.#express.adopt(express, nowMs);
    this.#realTime.adopt(realTime, nowMs);
  }

  /** The matches to add now, in the order to list them. */
  replenish(nowMs: number): Plan[] {
    // The longer matches draw first, because they have fewer teams to spare.
    const realTime = this.#realTime.replenish(nowMs);

    return [...this.#express.replenish(nowMs), ...realTime];
  }

  #lane(isExpress: boolean, pitches: number, lengthMs: number): Lane {
    const { sport, version, tournaments, expressTournaments } = this.#model;

    return new Lane(pitches, lengthMs, (startsAtMs, nowMs) => {
      const fixture = this.#draw.draw(
        isExpress ? expressTournaments : tournaments,
        startsAtMs,
        startsAtMs + lengthMs,
      );

      // With the start in the seed, a restart does not replay results that players have seen.
      this.#planned += 1;
      const seed = deriveSeed(this.#seed, sport, startsAtMs, this.#planned);
      const plan = { sport, version, seed, ...fixture, isExpress, startsAtMs, lengthMs };

      this.#draw.book(plan, nowMs);
      return plan;
    });
  }
}
