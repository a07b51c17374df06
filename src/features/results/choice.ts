import { createStore } from '#client/store.ts';
import type { SportType } from '#contract/sport-type.ts';

export type Narrowing = 'all' | 'favorites' | 'outrights' | SportType;

export const DAYS_BACK = 7;

/** Counted from today. The page and the sidebar share both stores, and Back finds them as they were. */
export const dayStore = createStore(0);
export const narrowingStore = createStore<Narrowing>('all');

export function keyOf(narrowing: Narrowing): string {
  return typeof narrowing === 'string' ? narrowing : narrowing.Alias;
}
