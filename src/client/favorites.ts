import { toggled } from './remembered.ts';
import { createSavedStore } from './saved-store.ts';
import { createStore } from './store.ts';

/** The ids of the player's favourite tournaments. */
export const favoritesStore = createSavedStore<readonly number[]>('pitchside.favorites.v1', (stored) =>
  (stored ?? []).filter(Number.isInteger),
);

/** Changes that the account has not heard of yet, oldest first. favorites-sync.ts works through them. */
export const unsentFavorites = createStore<
  readonly { readonly ids: readonly number[]; readonly isAdded: boolean }[]
>([]);

export function toggleFavorite(tournamentId: number): void {
  const ids = toggled(favoritesStore.get(), tournamentId);

  favoritesStore.save(ids);
  unsentFavorites.set([
    ...unsentFavorites.get(),
    { ids: [tournamentId], isAdded: ids.includes(tournamentId) },
  ]);
}
