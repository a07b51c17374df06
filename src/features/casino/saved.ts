// What the casino keeps in the browser. None of it names an account.

import { toggled } from '#client/remembered.ts';
import { createSavedStore } from '#client/saved-store.ts';
import { useStore } from '#client/store.ts';
import { reviveSeating, type Seating } from './seating.ts';

const MAX_RECENTS = 30;

type GameKeys = readonly string[];

function reviveKeys(stored: GameKeys | null): GameKeys {
  return [...new Set(Array.isArray(stored) ? stored.filter((key) => typeof key === 'string') : [])];
}

/** The latest first. */
export const favoritesStore = createSavedStore('pitchside.casino-favorites.v1', reviveKeys);
export const recentsStore = createSavedStore('pitchside.casino-recents.v1', reviveKeys, 'sessionStorage');

/** Kept so that a reload finds the same games open, in the same mode. */
export const seatingStore = createSavedStore<Seating>(
  'pitchside.casino-seating.v1',
  reviveSeating,
  'sessionStorage',
);

/** Until the player chooses, it follows the browser's data saver. */
export const slowModeStore = createSavedStore<boolean>('pitchside.casino-slow.v1', (stored) =>
  typeof stored === 'boolean'
    ? stored
    : (navigator as { connection?: { saveData?: boolean } }).connection?.saveData === true,
);

export function useIsSlowMode(): boolean {
  return useStore(slowModeStore);
}

export function toggleFavorite(gameKey: string): void {
  favoritesStore.save(toggled(favoritesStore.get().toReversed(), gameKey).toReversed());
}

export function notePlayed(gameKey: string): void {
  recentsStore.save([...new Set([gameKey, ...recentsStore.get()])].slice(0, MAX_RECENTS));
}

export function changeSeating(change: (seating: Seating) => Seating): void {
  seatingStore.save(change(seatingStore.get()));
}
