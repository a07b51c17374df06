import type { SourceUpdate } from '#server/sources/source.ts';
import { Calendar } from './calendar/calendar.ts';
import { FarMatches } from './far-matches.ts';
import type { Listing, Slot } from './listing.ts';
import type { Outbox } from './outbox.ts';
import { Pacer } from './pacer.ts';
import { isFarOff, overAtOf } from './plan.ts';
import type { Programme } from './programme.ts';
import { createRandom, deriveSeed } from './random.ts';
import { SimulatedMatch } from './simulated-match.ts';
import { MINUTE_MS } from './time.ts';

/** Keeps a step short when thousands of matches are due at once, as at start-up or after a sleep. */
const MAX_CATCH_UPS_PER_STEP = 100;
/** What a step may send of the backlog. A far match takes about ten updates, and any other over a hundred. */
const BACKLOG_PER_STEP = { matches: 40, updates: 1200 };
/** A match that starts this soon does not wait in the backlog. */
const IMMINENT_MS = 10 * MINUTE_MS;
/** A backlog this short is sent before the source is alive. */
const MAX_OPENING_BACKLOG = 400;

export interface SimulationSettings {
  readonly programme: Programme;
  readonly seed: number;
  readonly rate: number;
  readonly margin: number;
  /** Whether to make up the results of the last days. */
  readonly isFirstRun: boolean;
}

/** One run of the simulator. It does no I/O and is told the time. */
export class Simulation {
  readonly #margin: number;
  readonly #calendar: Calendar;
  readonly #pacer: Pacer;
  readonly #matches = new Set<SimulatedMatch>();
  readonly #far = new FarMatches();
  /** What is not on the feed yet and can wait, in the order to send it. */
  #backlog: Pick<Slot, 'fill'>[] = [];
  #nowMs: number;

  constructor(
    { programme, seed, rate, margin, isFirstRun }: SimulationSettings,
    resumed: readonly Listing[],
    nowMs: number,
  ) {
    this.#margin = margin;
    this.#calendar = new Calendar(programme, seed, resumed, nowMs);
    this.#pacer = new Pacer(rate, createRandom(deriveSeed(seed, 'pacing')));
    this.#nowMs = nowMs;

    for (const listing of resumed.toSorted((left, right) => left.plan.startsAtMs - right.plan.startsAtMs)) {
      const isUrgent = listing.plan.startsAtMs <= nowMs + IMMINENT_MS && overAtOf(listing.plan) > nowMs;
      if (isUrgent) this.#add(listing);
      else this.#backlog.push({ fill: () => listing });
    }
    this.#replenish();
    if (isFirstRun) this.#backlog = this.#backlog.concat(this.#calendar.pastSlots(nowMs));
  }

  /** True until all that is live or about to start has been sent, or all of a small programme. */
  get isOpening(): boolean {
    const waiting = this.#backlog.length;

    return (
      (waiting > 0 && waiting <= MAX_OPENING_BACKLOG) ||
      [...this.#matches].some((match) => match.isBehind(this.#nowMs))
    );
  }

  step(clockMs: number): SourceUpdate[] {
    // A clock that is set back must not undo a goal, so play waits for it.
    const elapsedMs = Math.max(0, clockMs - this.#nowMs);
    this.#nowMs += elapsedMs;

    const outbox: Outbox = { updates: [], priceChanges: 0 };
    this.#replenish();
    const hasCaughtUp = this.#advance(outbox);
    this.#pacer.step(this.#matches, this.#nowMs, elapsedMs, outbox);
    if (hasCaughtUp) this.#sendBacklog(outbox);

    return outbox.updates;
  }

  #replenish(): void {
    const nowMs = this.#nowMs;

    for (const listing of this.#calendar.newExpress(nowMs)) this.#add(listing);
    for (const listing of this.#far.takeNear(nowMs)) this.#add(listing, true);

    for (const slot of this.#calendar.newSlots(nowMs)) {
      const listing = slot.startsAtMs <= nowMs + IMMINENT_MS ? slot.fill(nowMs) : null;
      if (!listing) this.#backlog.push(slot);
      else if (overAtOf(listing.plan) > nowMs) this.#add(listing);
    }
  }

  /** False if some matches have to wait for the next step. */
  #advance(outbox: Outbox): boolean {
    let catchUpsLeft = MAX_CATCH_UPS_PER_STEP;

    for (const match of this.#matches) {
      if (catchUpsLeft > 0 && match.isBehind(this.#nowMs)) {
        match.catchUp(this.#nowMs, outbox);
        catchUpsLeft -= 1;
      }

      match.updateSuspension(this.#nowMs, outbox);
      if (match.removeIfDue(this.#nowMs, outbox)) this.#matches.delete(match);
    }
    return catchUpsLeft > 0;
  }

  #sendBacklog(outbox: Outbox): void {
    const nowMs = this.#nowMs;
    const updateLimit = outbox.updates.length + BACKLOG_PER_STEP.updates;

    for (let sent = 0; sent < BACKLOG_PER_STEP.matches && outbox.updates.length < updateLimit; sent += 1) {
      const listing = this.#backlog.shift()?.fill(nowMs);
      if (!listing) return;

      const match = new SimulatedMatch(listing, this.#margin);
      match.catchUp(nowMs, outbox);
      match.updateSuspension(nowMs, outbox);

      if (isFarOff(listing.plan, nowMs)) this.#far.add(listing);
      else if (!match.removeIfDue(nowMs, outbox)) this.#matches.add(match);
    }
  }

  #add(listing: Listing, isOnFeed = false): void {
    this.#matches.add(new SimulatedMatch(listing, this.#margin, isOnFeed));
  }
}
