import { openOverlay } from '#client/overlays.ts';
import { createStore } from '#client/store.ts';
import type { LobbyGame } from './catalogue.ts';

export const offeredGameStore = createStore<LobbyGame | null>(null);

/** Opens the start-game modal. */
export function offerGame(game: LobbyGame): void {
  offeredGameStore.set(game);
  openOverlay('start-game');
}
