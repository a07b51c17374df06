import { useState } from 'react';
import { startOfDay } from '#client/days.ts';
import { nowStore } from '#client/now.ts';
import { type Settings, useSetting } from '#client/settings.ts';
import { useStore } from '#client/store.ts';
import type { Listing, ListingRequest } from '#contract/listing.ts';
import { useFeed } from './feed.ts';

const MINUTE_MS = 60_000;

/** While a changed request waits for its answer the last one stays, so that the list neither blinks nor scrolls. */
export function useListing(request: ListingRequest): Listing | undefined {
  return useLastKnown(useFeed('listing', request));
}

export function useLastKnown<Value>(value: Value | undefined): Value | undefined {
  const [known, setKnown] = useState(value);
  if (value !== undefined && value !== known) setKnown(value);

  return value ?? known;
}

/** What narrows a list that has no view tabs of its own: the sidebar's Today goes before the setting. */
export function useTimeFilter(): Settings['timeFilter'] {
  const timeFilter = useSetting('timeFilter');

  return useSetting('viewMode') === 'today' ? 'today' : timeFilter;
}

/** The time before which a match must start to pass the filter. It moves on once a minute. */
export function useHorizon(filter: Settings['timeFilter']): number | undefined {
  const timezone = useSetting('timezone');

  return useStore(nowStore, (nowMs) => {
    if (filter === 'all') return undefined;
    if (filter === 'today') return startOfDay(nowMs, timezone, 1);

    return (Math.ceil(nowMs / MINUTE_MS) + Number.parseInt(filter, 10) * 60) * MINUTE_MS;
  });
}
