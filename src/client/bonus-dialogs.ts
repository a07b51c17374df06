import { createStore } from './store.ts';

export const isClaimOpenStore = createStore(false);
export const isLoyaltyOpenStore = createStore(false);

/** Why the last claim failed, while that is shown. */
export const claimErrorStore = createStore<{ readonly message: string; readonly code: string } | null>(null);

export function closeBonusDialogs(): void {
  isClaimOpenStore.set(false);
  isLoyaltyOpenStore.set(false);
  claimErrorStore.set(null);
}

window.addEventListener('popstate', closeBonusDialogs);
