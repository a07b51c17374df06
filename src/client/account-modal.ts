import { closeOverlay, openOverlay } from './overlays.ts';
import { createStore } from './store.ts';

export const ACCOUNT_TABS = [
  'accountInfo',
  'messages',
  'deposit',
  'withdraw',
  'bonuses',
  'casinoHistory',
  'sportsHistory',
  'pendingBets',
  'transactionHistory',
] as const;
export type AccountTab = (typeof ACCOUNT_TABS)[number];

export const accountTabStore = createStore<AccountTab>('deposit');

/** Opens the account modal, or changes its tab. A visitor is asked to sign in first. */
export function openAccount(tab: AccountTab = 'deposit'): void {
  accountTabStore.set(tab);
  openOverlay('account');
}

export function closeAccount(): void {
  closeOverlay('account');
}
