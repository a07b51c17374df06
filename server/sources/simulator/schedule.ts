import { FixtureDraw } from './fixture-draw.ts';
import { Lane } from './lane.ts';
import { endOf, type Plan } from './plan.ts';
import type { Allotment } from './programme.ts';
import { createRandom, deriveSeed } from './random.ts';
import type { SportModel } from './sport-model.ts';

/** A match of uncertain length needs its sides to be free for this many typical lengths. */
const BOOKED_LENGTHS = 1.7;

/** Decides which matches of one sport are played, and when. */
export class Schedule {
  readonly #model: SportModel;
  readonly #seed: number;
  readonly #draw: FixtureDraw;
  readonly #express: Lane;
  readonly #realTime: Lane;
  #planned = 0;

  constructor({ model, matches: liveMatches, express }: Allotment, seed: number) {
    const tournaments = [...model.tournaments, ...model.expressTournaments];
    const expressMatches = Math.min(liveMatches, express.matches);

    this.#model = model;
    this.#seed = seed;
    this.#draw = new FixtureDraw(tournaments, liveMatches, createRandom(deriveSeed(seed, model.sport)));
    this.#express = this.#lane(true, expressMatches, express.lengthMs);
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
    const { sport, version, tournaments, expressTournaments, playedLength } = this.#model;
    const bookedMs = playedLength ? lengthMs * BOOKED_LENGTHS : lengthMs;

    return new Lane(pitches, lengthMs, (startsAtMs, nowMs) => {
      const fixture = this.#draw.draw(
        isExpress ? expressTournaments : tournaments,
        startsAtMs,
        startsAtMs + bookedMs,
      );

      let plan: Plan;

      // A match that is joined under way is drawn again if it would be over already.
      do {
        // With the start in the seed, a restart does not replay results that players have seen.
        this.#planned += 1;
        const seed = deriveSeed(this.#seed, sport, startsAtMs, this.#planned);
        plan = { sport, version, seed, ...fixture, isExpress, startsAtMs, lengthMs };
        if (playedLength) plan.playedMs = playedLength(plan);
      } while (endOf(plan) <= nowMs);

      this.#draw.book(plan, nowMs);
      return plan;
    });
  }
}
