import { describe, expect, it } from 'vitest';
import { SPORT_ALIASES } from '#contract/sports.ts';
import type { Listing } from '#server/sources/simulator/listing.ts';
import { overAtOf } from '#server/sources/simulator/plan.ts';
import { planProgramme } from '#server/sources/simulator/programme.ts';
import { DAY_MS, GRID_MS, HOUR_MS, MINUTE_MS } from '#server/sources/simulator/time.ts';
import { Calendar } from './calendar.ts';

const START_MS = Date.UTC(2026, 0, 10, 15, 2, 7);
const EXPRESS_MATCHES = 13;

/** The real-time part of what the feed would hold, without its markets. */
function follow(live: number, prematch: number, seed: number, resumed: Listing[], startMs: number) {
  const calendar = new Calendar(planProgramme(live, prematch), seed, resumed, startMs);
  let listings = resumed;

  return (nowMs: number) => {
    const added = calendar.newSlots(nowMs).map((slot) => slot.fill(nowMs));
    listings = [...listings, ...added].filter(({ plan }) => overAtOf(plan) > nowMs);

    return {
      listings,
      live: listings.filter(({ plan }) => plan.startsAtMs <= nowMs),
      upcoming: listings.filter(({ plan }) => plan.startsAtMs > nowMs),
    };
  };
}

describe('the calendar', () => {
  it('holds the default size for days, across restarts, with every sport and every day', () => {
    let feedAt = follow(150, 2000, 1, [], START_MS);
    const liveCounts: number[] = [];

    for (let look = 0; look < 7; look += 1) {
      const nowMs = START_MS + look * (7 * HOUR_MS + 7 * MINUTE_MS);
      const { listings, live, upcoming } = feedAt(nowMs);
      const byDay = Array.from(
        { length: 7 },
        (_, day) =>
          upcoming.filter(({ plan }) => Math.ceil((plan.startsAtMs - nowMs) / DAY_MS) === day + 1).length,
      );
      liveCounts.push(live.length + EXPRESS_MATCHES);

      expect(Math.abs(upcoming.length + EXPRESS_MATCHES - 2000)).toBeLessThan(60);
      expect(Math.min(...byDay)).toBeGreaterThan(80);
      expect(byDay[0]).toBeGreaterThan(4 * (byDay[6] ?? 0));
      expect(
        upcoming.filter(({ plan }) => (plan.moved?.fromMs ?? plan.startsAtMs) > nowMs + 7 * DAY_MS),
      ).toEqual([]);
      expect(listings.filter(({ plan }) => plan.startsAtMs % GRID_MS !== 0)).toEqual([]);
      expect(
        SPORT_ALIASES.filter((alias) => !upcoming.some(({ heading }) => heading.sport === alias)),
      ).toEqual([]);

      if (look % 4 !== 1) continue;
      feedAt = follow(150, 2000, look, listings, nowMs);
      // With another seed, the slot of a match that was called off may be filled.
      expect(feedAt(nowMs).listings.length - listings.length).toBeLessThan(3);
    }

    expect(Math.max(...liveCounts.map((count) => Math.abs(count - 150)))).toBeLessThan(20);
    expect(Math.abs(liveCounts.reduce((sum, count) => sum + count) / liveCounts.length - 150)).toBeLessThan(
      6,
    );
  });

  it('has no side in two matches at once', () => {
    const feedAt = follow(150, 0, 1, [], START_MS);

    for (let hour = 0; hour < 6; hour += 1) {
      const sides = feedAt(START_MS + hour * HOUR_MS).live.flatMap(({ heading: { sport, teams } }) => [
        `${sport} ${teams?.home}`,
        `${sport} ${teams?.away}`,
      ]);
      expect(new Set(sides).size).toBe(sides.length);
    }
  });

  it('only adds what is missing when a restart asks for more', () => {
    const { listings } = follow(40, 500, 1, [], START_MS)(START_MS);
    const grown = follow(60, 800, 1, listings, START_MS)(START_MS);

    expect(Math.abs(grown.live.length + EXPRESS_MATCHES - 60)).toBeLessThan(10);
    expect(grown.upcoming.length).toBeGreaterThan(750);
    expect(grown.upcoming.length).toBeLessThan(950);
  });
});
