import { endOf, type Plan } from '#server/sources/simulator/plan.ts';

/** Where in the first interval the first match ends: soon, but with time to bet on it. */
const FIRST_END = 0.75;

type PlanMatch = (startsAtMs: number, nowMs: number) => Plan;

/**
 * Keeps a number of matches live, at first with their ends evenly spread. Each has a pitch to
 * itself, on which the next match is listed when this one starts, and starts when this one ends.
 */
export class Lane {
  readonly #pitches: number;
  readonly #lengthMs: number;
  readonly #planMatch: PlanMatch;
  /** The last match planned on each pitch. */
  #lastPlans: Plan[] = [];

  constructor(pitches: number, lengthMs: number, planMatch: PlanMatch) {
    this.#pitches = pitches;
    this.#lengthMs = lengthMs;
    this.#planMatch = planMatch;
  }

  /** Takes over the pitches of an earlier run. Matches beyond the lane's size get no successor. */
  adopt(plans: readonly Plan[], nowMs: number): void {
    const starts = new Set(plans.map((plan) => plan.startsAtMs));

    this.#lastPlans = plans
      .filter((plan) => endOf(plan) > nowMs && !(plan.startsAtMs <= nowMs && starts.has(endOf(plan))))
      .sort((left, right) => endOf(left) - endOf(right))
      .slice(0, this.#pitches);
  }

  /** The matches to add now, live ones first. */
  replenish(nowMs: number): Plan[] {
    const isFull = this.#lastPlans.length === this.#pitches;
    if (isFull && this.#lastPlans.every((plan) => plan.startsAtMs > nowMs)) return [];

    const running = this.#lastPlans.filter((plan) => endOf(plan) > nowMs);
    const joined = this.#vacantEnds(running, nowMs).map((endMs) =>
      this.#planMatch(endMs - this.#lengthMs, nowMs),
    );

    // In order of their start, so that at least the teams that are leaving a pitch are free.
    const plans = [...running, ...joined];
    const successors = plans
      .filter((plan) => plan.startsAtMs <= nowMs)
      .sort((left, right) => endOf(left) - endOf(right))
      .map((plan) => ({
        ...this.#planMatch(endOf(plan), nowMs),
        announcedAtMs: plan.startsAtMs + plan.lengthMs,
      }));

    this.#lastPlans = [...plans.filter((plan) => plan.startsAtMs > nowMs), ...successors];
    return [...joined, ...successors];
  }

  /** An empty pitch gets a match that is under way, and that ends in a gap between the others' ends. */
  #vacantEnds(running: readonly Plan[], nowMs: number): number[] {
    if (running.length === this.#pitches) return [];

    const intervalMs = this.#lengthMs / this.#pitches;
    const places = running.map((plan) => ((endOf(plan) - nowMs) % this.#lengthMs) / intervalMs);
    const taken = new Set(places.map(Math.floor));
    const offset = (places[0] ?? FIRST_END) % 1;

    return Array.from({ length: this.#pitches }, (_, place) => place)
      .filter((place) => !taken.has(place))
      .slice(0, this.#pitches - running.length)
      .map((place) => nowMs + Math.max(1, Math.round((place + offset) * intervalMs)));
  }
}
