import { EVENT_VERSION } from '#server/sources/simulator/events/event-plan.ts';
import type { Series } from '#server/sources/simulator/events/series.ts';
import { eventListing, type Slot } from '#server/sources/simulator/listing.ts';
import { createRandom, deriveSeed } from '#server/sources/simulator/random.ts';
import { DAY_MS, GRID_MS, turnsBetween } from '#server/sources/simulator/time.ts';
import type { RunIdentity } from './schedule.ts';

/** The past holds one event in so many, and at most one a day of each series. */
const PAST_STRIDE = 3;

/** The event that is under way, if any, and the next ones. */
export function eventSlotsAt(series: Series, run: RunIdentity, nowMs: number): Slot[] {
  const { lengthMs, everyMs, listed } = series;

  return turnsBetween(series, nowMs - lengthMs, nowMs + listed * everyMs).map((turn) =>
    slotOf(series, run, turn),
  );
}

export function pastEventSlots(series: Series, run: RunIdentity, fromMs: number, toMs: number): Slot[] {
  const stride = Math.max(PAST_STRIDE, Math.floor(DAY_MS / series.everyMs));
  const offset = deriveSeed(idOf(series));

  return turnsBetween(series, fromMs, toMs - series.lengthMs - GRID_MS)
    .filter(({ turn }) => (turn + offset) % stride === 0)
    .map((turn) => slotOf(series, run, turn));
}

function slotOf(
  series: Series,
  { runKey }: RunIdentity,
  { turn, startsAtMs }: { turn: number; startsAtMs: number },
): Slot {
  const { sport, category, tournament, lengthMs } = series;
  const key = `${idOf(series)}/${turn}`;

  const fill = () =>
    eventListing(key, {
      ...{
        version: EVENT_VERSION,
        seed: deriveSeed(runKey, key),
        sport,
        category,
        tournament,
        startsAtMs,
        lengthMs,
      },
      ...series.draw(turn, createRandom(deriveSeed(runKey, key, 'entries'))),
    });
  return { key, startsAtMs, fill };
}

// A championship has its races and its outright, which differ in rhythm.
function idOf({ sport, category, tournament, everyMs }: Series): string {
  return [sport, category.name, tournament.name, everyMs / GRID_MS].join('/');
}
