import { useCallback, useSyncExternalStore } from 'react';
import { type FeedStatus, type Queries, type QueryName, queryKey } from '#contract/worker.ts';
import type { PriceView } from './mirror.ts';
import { WorkerLink } from './worker-link.ts';

export const workerLink = new WorkerLink();
const { mirror } = workerLink;

type Answer<Name extends QueryName> =
  (Name extends 'odd' ? PriceView : ReturnType<Queries[Name]>) | undefined;

const CONNECTING: FeedStatus = { state: 'connecting', sourceKinds: [], clockOffsetMs: 0 };

/** Watches a query in the worker while the component is mounted. Undefined until the first answer. */
export function useFeed<Name extends QueryName>(
  name: Name,
  ...parameters: Parameters<Queries[Name]>
): Answer<Name> {
  const key = queryKey(name, ...parameters);
  const subscribe = useCallback((onChange: () => void) => mirror.subscribe(key, onChange), [key]);

  return useSyncExternalStore(subscribe, () => mirror.read(key) as Answer<Name>);
}

export function useFeedStatus(): FeedStatus {
  return useFeed('status') ?? CONNECTING;
}

export interface FeedWatch<Value> {
  read(): Value;
  stop(): void;
}

/** The same as `useFeed`, outside React. */
export function watchFeed<Name extends QueryName>(
  onChange: () => void,
  name: Name,
  ...parameters: Parameters<Queries[Name]>
): FeedWatch<Answer<Name>> {
  const key = queryKey(name, ...parameters);

  // A throw would end the patch here, and leave the prices after it open at their old values.
  function notify(): void {
    try {
      onChange();
    } catch (error) {
      console.error(`A watcher of ${key} failed.`, error);
    }
  }

  return { read: () => mirror.read(key) as Answer<Name>, stop: mirror.subscribe(key, notify) };
}
