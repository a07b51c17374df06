import { type Listing, matchListing, type Slot } from '#server/sources/simulator/listing.ts';
import { endOf, type Plan } from '#server/sources/simulator/plan.ts';
import type { Allotment } from '#server/sources/simulator/programme.ts';
import { createRandom, deriveSeed, offsetOf } from '#server/sources/simulator/random.ts';
import { DAY_MS, GRID_MS, HOUR_MS, roundTo } from '#server/sources/simulator/time.ts';
import { FixtureDraw } from './fixture-draw.ts';
import { Lane } from './lane.ts';
import { type Fate, fateOf } from './mishaps.ts';
import { Pitches, type Turn } from './pitches.ts';

/** A match of uncertain length needs its sides to be free for this many typical lengths. */
const BOOKED_LENGTHS = 1.7;
/** Longer than any notice of a postponement, which a match that is far off would not send. */
const ALL_MARKETS_AHEAD_MS = { headline: DAY_MS, other: 2 * HOUR_MS };

export interface RunIdentity {
  readonly seed: number;
  /** Differs between runs. It is in each match's seed, so a restart replays no result that players have seen. */
  readonly runKey: string;
}

/** Decides which matches of one sport are played, and when. */
export class Schedule {
  readonly #allotment: Allotment;
  readonly #run: RunIdentity;
  readonly #draw: FixtureDraw;
  readonly #express: Lane;
  readonly #pitches: Pitches;
  #planned = 0;
  #expressListed = 0;

  constructor(allotment: Allotment, run: RunIdentity, resumed: readonly Plan[], nowMs: number) {
    const { model, express, pitches } = allotment;
    const tournaments = [...model.tournaments, ...model.expressTournaments];

    this.#allotment = allotment;
    this.#run = run;
    this.#draw = new FixtureDraw(
      tournaments,
      express.matches + pitches,
      createRandom(deriveSeed(run.seed, model.sport)),
    );
    this.#pitches = new Pitches(allotment, model.lengthMs);
    this.#express = new Lane(express.matches, express.lengthMs, (startsAtMs, atMs) =>
      this.#planExpress(startsAtMs, atMs),
    );

    for (const plan of resumed) this.#draw.book(plan, nowMs);
    this.#express.adopt(
      resumed.filter((plan) => plan.isExpress),
      nowMs,
    );
  }

  /** The express matches to add now, live ones first. */
  newExpress(nowMs: number): Listing[] {
    const { model } = this.#allotment;

    return this.#express.replenish(nowMs).map((plan) => {
      this.#expressListed += 1;
      return matchListing(`${model.sport}/${this.#run.runKey}/${this.#expressListed}`, plan, model);
    });
  }

  /** The real-time matches that belong on the feed now, whether or not they are on it. */
  slotsAt(nowMs: number, resumedKeys: ReadonlySet<string>): Slot[] {
    const pitches = this.#pitches;
    // An earlier run that listed the pitch's next matches has played this one, even if it ended early and is gone.
    const wasPlayed = ({ pitch, turn, startsAtMs }: Turn) =>
      startsAtMs <= nowMs &&
      [1, 2].some((ahead) => resumedKeys.has(pitches.keyOf({ pitch, turn: turn + ahead })));

    return pitches
      .turnsAt(nowMs)
      .filter((turn) => !wasPlayed(turn))
      .map((turn) => this.#slot(pitches.keyOf(turn), turn.startsAtMs, turn.isHeadline));
  }

  /** Matches that were over by `toMs`, evenly spread. */
  pastSlots(fromMs: number, toMs: number): Slot[] {
    const { model, past } = this.#allotment;
    const spanMs = toMs - fromMs - 2 * model.lengthMs - GRID_MS;

    return Array.from({ length: past }, (_, index) => {
      const startsAtMs = roundTo(GRID_MS, fromMs + (spanMs * (index + offsetOf(model.sport))) / past);
      return this.#slot(`${model.sport}/past/${index}`, startsAtMs);
    });
  }

  #slot(key: string, startsAtMs: number, isHeadline = false): Slot {
    const { model } = this.#allotment;
    const allMarketsAtMs = startsAtMs - ALL_MARKETS_AHEAD_MS[isHeadline ? 'headline' : 'other'];

    const fill = (nowMs: number) => {
      const fate = fateOf(model.sport, startsAtMs, deriveSeed(this.#run.seed, key));
      const plan = { ...this.#plan(fate, false, isHeadline), allMarketsAtMs };
      this.#draw.book(plan, nowMs);

      return matchListing(key, plan, model);
    };
    return { key, startsAtMs, fill };
  }

  #planExpress(startsAtMs: number, nowMs: number): Plan {
    let plan: Plan;

    // A match that is joined under way is drawn again if it would be over already.
    do plan = this.#plan({ startsAtMs }, true, false);
    while (endOf(plan) <= nowMs);

    this.#draw.book(plan, nowMs);
    return plan;
  }

  #plan(fate: Fate, isExpress: boolean, isHeadline: boolean): Plan {
    const { model, express } = this.#allotment;
    const { sport, version, playedLength } = model;
    const lengthMs = isExpress ? express.lengthMs : model.lengthMs;
    const bookedToMs = fate.startsAtMs + lengthMs * (playedLength ? BOOKED_LENGTHS : 1);
    const tournaments = isExpress ? model.expressTournaments : model.tournaments;
    const fixture = this.#draw.draw(tournaments, fate.startsAtMs, bookedToMs, isHeadline);

    this.#planned += 1;
    const seed = deriveSeed(this.#run.runKey, sport, this.#planned);
    const plan = { sport, version, seed, ...fixture, isExpress, ...fate, lengthMs };

    return playedLength ? { ...plan, playedMs: playedLength(plan) } : plan;
  }
}
