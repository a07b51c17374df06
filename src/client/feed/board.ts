import { useFeed } from './feed.ts';

/** A board's latest state. Null until it comes, and while the connection is stale. */
export function useBoard<State = unknown>(name: string): State | null {
  return (useFeed('board', name) ?? null) as State | null;
}
