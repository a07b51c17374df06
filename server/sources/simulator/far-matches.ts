import type { Listing } from './listing.ts';
import { isFarOff } from './plan.ts';

/** Matches that are on the feed with their main markets. Nothing about them changes, so only the plan is kept. */
export class FarMatches {
  #listings: Listing[] = [];
  #nextDueAtMs = Number.POSITIVE_INFINITY;

  add(listing: Listing): void {
    this.#listings.push(listing);
    this.#nextDueAtMs = Math.min(this.#nextDueAtMs, listing.plan.allMarketsAtMs ?? 0);
  }

  /** Gives up those that are no longer far off. */
  takeNear(nowMs: number): Listing[] {
    if (nowMs < this.#nextDueAtMs) return [];

    const listings = this.#listings;
    this.#listings = [];
    this.#nextDueAtMs = Number.POSITIVE_INFINITY;
    for (const listing of listings) if (isFarOff(listing.plan, nowMs)) this.add(listing);

    return listings.filter(({ plan }) => !isFarOff(plan, nowMs));
  }
}
