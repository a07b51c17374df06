import { endOf, type Plan } from '#server/sources/simulator/plan.ts';
import { type Random, rotated } from '#server/sources/simulator/random.ts';
import type { Fixture, Tournament } from '#server/sources/simulator/sport-model.ts';

/** Draws fixtures so that no team plays twice at once, as long as there are teams enough. */
export class FixtureDraw {
  readonly #random: Random;
  /** Null where clashes cannot be avoided, which spares a search that would find nothing. */
  readonly #bookings: Map<string, Plan[]> | null;

  constructor(tournaments: readonly Tournament[], liveMatches: number, random: Random) {
    const teams = new Set(tournaments.flat().flatMap(({ home, away }) => [home, away]));
    this.#random = random;
    this.#bookings = liveMatches * 2 <= teams.size ? new Map() : null;
  }

  draw(tournaments: readonly Tournament[], fromMs: number, toMs: number, prefersTop: boolean): Fixture {
    const isFree = (team: string) =>
      !this.#bookings?.get(team)?.some((plan) => plan.startsAtMs < toMs && endOf(plan) > fromMs);
    const isPreferred = ([fixture]: Tournament) => Number(prefersTop && fixture?.tournament.isTop === true);
    const inOrder = rotated(tournaments, this.#random).sort(
      (one, other) => isPreferred(other) - isPreferred(one),
    );
    let clashing: Fixture | undefined;

    for (const tournament of inOrder) {
      const fixtures = rotated(tournament, this.#random);
      const free = fixtures.find(({ home, away }) => isFree(home) && isFree(away));
      if (free) return free;
      clashing ??= fixtures[0];
    }

    if (!clashing) throw new Error('A sport model has no fixtures.');
    return clashing;
  }

  book(plan: Plan, nowMs: number): void {
    if (!this.#bookings) return;

    for (const team of [plan.home, plan.away]) {
      const unfinished = this.#bookings.get(team)?.filter((booked) => endOf(booked) > nowMs) ?? [];
      this.#bookings.set(team, [...unfinished, plan]);
    }
  }
}
