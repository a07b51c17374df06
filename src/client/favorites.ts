import { toggled } from './remembered.ts';
import { createSavedStore } from './saved-store.ts';

/** The ids of the player's favourite tournaments. */
export const favoritesStore = createSavedStore<readonly number[]>('pitchside.favorites.v1', (stored) =>
  (stored ?? []).filter(Number.isInteger),
);

export function toggleFavorite(tournamentId: number): void {
  favoritesStore.save(toggled(favoritesStore.get(), tournamentId));
}
