import type { Series } from '#server/sources/simulator/events/series.ts';
import type { Listing, Slot } from '#server/sources/simulator/listing.ts';
import type { Programme } from '#server/sources/simulator/programme.ts';
import { deriveSeed } from '#server/sources/simulator/random.ts';
import { DAY_MS, GRID_MS, HORIZON_DAYS } from '#server/sources/simulator/time.ts';
import { eventSlotsAt, pastEventSlots } from './event-slots.ts';
import { type RunIdentity, Schedule } from './schedule.ts';

/** No timetable reaches further back than this. */
const REMEMBERED_MS = 2 * DAY_MS;

/** Hands out each match and event of the programme once, when it is time to list it. */
export class Calendar {
  readonly #run: RunIdentity;
  readonly #series: readonly Series[];
  readonly #schedules: readonly Schedule[];
  readonly #resumedKeys: ReadonlySet<string>;
  /** The starts of what was handed out, by key. */
  readonly #taken = new Map<string, number>();
  #nextLookAtMs = Number.NEGATIVE_INFINITY;

  constructor({ sports, series }: Programme, seed: number, resumed: readonly Listing[], nowMs: number) {
    const keys = resumed.map(({ key }) => key);
    const plans = resumed.flatMap(({ plan }) => ('home' in plan ? plan : []));

    // The resumed keys tell this run from the last even if the clock has not moved.
    const runKey = [nowMs, deriveSeed(seed, keys.join())].map((part) => part.toString(36)).join('-');
    this.#run = { seed, runKey };
    this.#series = series;
    this.#resumedKeys = new Set(keys);
    this.#schedules = sports.map((allotment) => {
      const own = plans.filter(({ sport }) => sport === allotment.model.sport);
      return new Schedule(allotment, this.#run, own, nowMs);
    });
  }

  newExpress(nowMs: number): Listing[] {
    return this.#schedules.flatMap((schedule) => schedule.newExpress(nowMs));
  }

  /** The soonest first. After a start or a sleep, some have begun, and a few of those are over. */
  newSlots(nowMs: number): Slot[] {
    if (nowMs < this.#nextLookAtMs) return [];
    this.#nextLookAtMs = (Math.floor(nowMs / GRID_MS) + 1) * GRID_MS;

    const slots = [
      ...this.#schedules.flatMap((schedule) => schedule.slotsAt(nowMs, this.#resumedKeys)),
      ...this.#series.flatMap((series) => eventSlotsAt(series, this.#run, nowMs)),
    ].filter(({ key }) => !this.#taken.has(key) && !this.#resumedKeys.has(key));

    for (const [key, startsAtMs] of this.#taken)
      if (startsAtMs < nowMs - REMEMBERED_MS) this.#taken.delete(key);
    for (const { key, startsAtMs } of slots) this.#taken.set(key, startsAtMs);

    return slots.sort((left, right) => left.startsAtMs - right.startsAtMs);
  }

  /** What a new site shows as the results of its last seven days, the latest first. */
  pastSlots(nowMs: number): Slot[] {
    const fromMs = (Math.floor(nowMs / DAY_MS) - HORIZON_DAYS) * DAY_MS;

    return [
      ...this.#schedules.flatMap((schedule) => schedule.pastSlots(fromMs, nowMs)),
      ...this.#series.flatMap((series) => pastEventSlots(series, this.#run, fromMs, nowMs)),
    ].sort((left, right) => right.startsAtMs - left.startsAtMs);
  }
}
