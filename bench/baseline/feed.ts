// Takes the place of `#client/feed/feed.ts` in a second build of the site, so both contenders draw the same rows.

import { configureStore } from '@reduxjs/toolkit';
import { useEffect, useMemo } from 'react';
import { useSyncExternalStoreWithSelector } from 'use-sync-external-store/with-selector';
import { backendAddresses } from '#client/backend.ts';
import { type FeedStatus, type Queries, type QueryName, queryKey } from '#contract/worker.ts';
import { HubClient } from './hub-client.ts';
import { type Selection, selectionOf } from './selectors.ts';
import { feedSlice } from './slice.ts';

const store = configureStore({ reducer: feedSlice.reducer });
export const hubClient = new HubClient(store.dispatch);
// The harness holds channels through this, to subscribe to every price.
Object.assign(globalThis, { baselineHubClient: hubClient });

export const workerLink = {
  start: (): void => void hubClient.start(backendAddresses().hubUrl),
  identify(): void {},
  mirror: { isFilling: false },
};

function holdChannels({ channels = [] }: Selection): () => void {
  for (const channel of channels) hubClient.hold(channel);

  return () => {
    for (const channel of channels) hubClient.release(channel);
  };
}

/** React Redux's `useSelector` is this same hook, and a context to find the store in. */
export function useFeed<Name extends QueryName>(
  name: Name,
  ...parameters: Parameters<Queries[Name]>
): unknown {
  const key = queryKey(name, ...parameters);
  const selection = useMemo(() => selectionOf(key), [key]);
  useEffect(() => holdChannels(selection), [selection]);

  return useSyncExternalStoreWithSelector(store.subscribe, store.getState, null, selection.select);
}

export function useFeedStatus(): FeedStatus {
  return useFeed('status') as FeedStatus;
}

export function watchFeed<Name extends QueryName>(
  onChange: () => void,
  name: Name,
  ...parameters: Parameters<Queries[Name]>
): { read(): unknown; stop(): void } {
  const selection = selectionOf(queryKey(name, ...parameters));
  const release = holdChannels(selection);
  let last = selection.select(store.getState());

  const unsubscribe = store.subscribe(() => {
    const value = selection.select(store.getState());
    if (value === last) return;
    last = value;
    onChange();
  });

  return {
    read: () => last,
    stop() {
      unsubscribe();
      release();
    },
  };
}
