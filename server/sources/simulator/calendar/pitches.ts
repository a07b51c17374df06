import type { Allotment } from '#server/sources/simulator/programme.ts';
import { createRandom, deriveSeed, offsetOf, shuffled } from '#server/sources/simulator/random.ts';
import {
  DAY_MS,
  GRID_MS,
  HORIZON_DAYS,
  HOUR_MS,
  MINUTE_MS,
  roundTo,
  turnsBetween,
} from '#server/sources/simulator/time.ts';

/** Its multiples spread evenly, however many are taken, so a pitch keeps its times at every size. */
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/** When featured matches start, by UTC. */
const PRIME_TIME = { fromMs: 11 * HOUR_MS, toMs: 22 * HOUR_MS, gridMs: 15 * MINUTE_MS };
/** The shares of a sport's upcoming matches that are listed days ahead. The rest are the next on each pitch. */
const HEADLINE_SHARE = 0.4;
const SECOND_TIER = { share: 0.25, days: 2 };

/** One match's turn on a pitch. */
export interface Turn {
  readonly pitch: number;
  readonly turn: number;
  readonly startsAtMs: number;
  readonly isHeadline?: boolean;
}

/** A sport's real-time timetable, which depends on nothing but its size: each pitch starts one match after another. */
export class Pitches {
  readonly #allotment: Allotment;
  readonly #everyMs: number;
  readonly #offset: number;

  constructor(allotment: Allotment, meanLengthMs: number) {
    this.#allotment = allotment;
    this.#everyMs = Math.max(GRID_MS, roundTo(GRID_MS, meanLengthMs));
    this.#offset = offsetOf(allotment.model.sport);
  }

  /** The same whatever the seed and size, so that a restart knows which turns are taken. */
  keyOf({ pitch, turn }: Pick<Turn, 'pitch' | 'turn'>): string {
    return `${this.#allotment.model.sport}/${pitch}/${turn}`;
  }

  /** The turns that belong on the feed now: those that may be under way, the featured, and the soonest. */
  turnsAt(nowMs: number): Turn[] {
    const { pitches, upcoming } = this.#allotment;
    const fromMs = nowMs - 2 * this.#everyMs;
    const chosen = new Map<string, Turn>();

    for (const turn of this.#featured(nowMs)) {
      if (turn.startsAtMs > (turn.pitch < pitches ? fromMs : nowMs)) chosen.set(this.keyOf(turn), turn);
    }
    if (pitches === 0) return [...chosen.values()];

    let room = upcoming - [...chosen.values()].filter(({ startsAtMs }) => startsAtMs > nowMs).length;
    const aheadMs = Math.min(HORIZON_DAYS * DAY_MS, this.#everyMs * Math.ceil((upcoming + 1) / pitches));
    const inOrder = this.#between(0, pitches, fromMs, nowMs + aheadMs).sort(
      (left, right) => left.startsAtMs - right.startsAtMs,
    );

    for (const turn of inOrder) {
      // Each pitch has its next match listed, room or not.
      if (room <= 0 && turn.startsAtMs > nowMs + this.#everyMs) break;
      if (chosen.has(this.keyOf(turn))) continue;

      chosen.set(this.keyOf(turn), turn);
      if (turn.startsAtMs > nowMs) room -= 1;
    }
    return [...chosen.values()];
  }

  #featured(nowMs: number): Turn[] {
    const { pitches, upcoming } = this.#allotment;
    const headlinesADay = (upcoming * (pitches > 0 ? HEADLINE_SHARE : 1)) / HORIZON_DAYS;
    const secondsADay = pitches > 0 ? (upcoming * SECOND_TIER.share) / SECOND_TIER.days : 0;

    return turnsBetween(
      { everyMs: DAY_MS, phaseMs: 0 },
      nowMs - 2 * DAY_MS,
      nowMs + HORIZON_DAYS * DAY_MS,
    ).flatMap(({ turn: day }) => {
      const countOf = (aDay: number) =>
        Math.floor((day + 1) * aDay + this.#offset) - Math.floor(day * aDay + this.#offset);
      const headlines = countOf(headlinesADay);

      return this.#primeTurns(day, headlines + countOf(secondsADay))
        .map((turn, place) => ({
          ...turn,
          startsAtMs: roundTo(PRIME_TIME.gridMs, turn.startsAtMs),
          isHeadline: place < headlines,
        }))
        .filter(
          ({ startsAtMs, isHeadline }) =>
            startsAtMs <= nowMs + (isHeadline ? HORIZON_DAYS : SECOND_TIER.days) * DAY_MS,
        );
    });
  }

  /** If the sport's own pitches have too few turns, spare ones open for these matches alone. */
  #primeTurns(day: number, count: number): Turn[] {
    const { pitches, model } = this.#allotment;
    if (count === 0) return [];

    const random = createRandom(deriveSeed(model.sport, day));
    const turnsOn = (first: number, end: number) =>
      shuffled(
        this.#between(first, end, day * DAY_MS + PRIME_TIME.fromMs, day * DAY_MS + PRIME_TIME.toMs),
        random,
      );

    const turns = turnsOn(0, pitches);
    for (let spare = pitches; turns.length < count; spare += 1) turns.push(...turnsOn(spare, spare + 1));

    return turns.slice(0, count);
  }

  #between(firstPitch: number, endPitch: number, fromMs: number, toMs: number): Turn[] {
    const everyMs = this.#everyMs;

    return Array.from({ length: endPitch - firstPitch }, (_, index) => firstPitch + index).flatMap(
      (pitch) => {
        const phaseMs = roundTo(GRID_MS, ((this.#offset + pitch * GOLDEN_RATIO) % 1) * everyMs);

        return turnsBetween({ everyMs, phaseMs }, fromMs, toMs).map((turn) => ({ pitch, ...turn }));
      },
    );
  }
}
