import { useCallback } from 'react';
import { useStore } from '#client/store.ts';
import { type Shelf, shelfPath } from '#contract/casino-shelves.ts';
import { type Catalogue, gamesOf, type LobbyGame } from './catalogue.ts';
import { favoritesStore, recentsStore } from './saved.ts';

const NONE: readonly LobbyGame[] = [];

/** Gives any shelf's games, the player's own two included. */
export function useShelves(catalogue: Catalogue): (shelf: Shelf) => readonly LobbyGame[] {
  const favorites = useStore(favoritesStore);
  const recents = useStore(recentsStore);

  return useCallback(
    (shelf) => {
      if (shelf.name === 'favorites') return gamesOf(catalogue.byKey, favorites);
      if (shelf.name === 'recent') return gamesOf(catalogue.byKey, recents);

      return catalogue.shelves.get(shelfPath(shelf)) ?? NONE;
    },
    [catalogue, favorites, recents],
  );
}
