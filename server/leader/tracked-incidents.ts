import { isDeepStrictEqual } from 'node:util';
import type { FeedEvent } from '#contract/feed-events.ts';
import type { Incident } from '#contract/match.ts';

/** A source repeats a match's whole story, and subscribers get only the part that is new. */
export class TrackedIncidents {
  #published: readonly Incident[] = [];
  latest: readonly Incident[] = this.#published;

  takeEvent(): FeedEvent | null {
    const before = this.#published;
    const after = this.latest;
    if (before === after) return null;
    this.#published = after;

    let from = 0;
    while (from < after.length && isDeepStrictEqual(before[from], after[from])) from += 1;

    const isSame = from === before.length && from === after.length;
    return isSame ? null : { Kind: 'IncidentUpdate', From: from, Incidents: after.slice(from) };
  }
}
