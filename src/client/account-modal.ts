import type { AccountSection, AccountTab } from '#contract/modals.ts';
import { closeOverlay, openOverlay } from './overlays.ts';
import { createStore } from './store.ts';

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
