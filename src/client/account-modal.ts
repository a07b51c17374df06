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

/** The parts of the Account tab. */
export const ACCOUNT_SECTIONS = ['details', 'security', 'verification', 'saferGambling'] as const;
export type AccountSection = (typeof ACCOUNT_SECTIONS)[number];

export const accountSectionStore = createStore<AccountSection>('details');
export const accountTabStore = createStore<AccountTab>('deposit');

/** Opens the account modal, or changes its tab. A visitor is asked to sign in first. */
export function openAccount(tab: AccountTab = 'deposit'): void {
  accountTabStore.set(tab);
  openOverlay('account');
}

export function openAccountSection(section: AccountSection): void {
  accountSectionStore.set(section);
  openAccount('accountInfo');
}

export function closeAccount(): void {
  closeOverlay('account');
}
