import type { Features } from './features.ts';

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

const MODALS = [
  ...ACCOUNT_TABS,
  ...ACCOUNT_SECTIONS,
  'account',
  'login',
  'register',
  'welcome',
  'lowBalance',
  'lessBalance',
  'claimBonus',
  'paymentProcess',
  'cancelWithdrawal',
  'transfer',
  'refresh',
  'error',
] as const;
/** A modal that has an address. */
export type ModalName = (typeof MODALS)[number];

export function isModalOn(name: ModalName, features: Features): boolean {
  if (name === 'casinoHistory') return features.casino || features.liveCasino;

  return features.promotions || (name !== 'bonuses' && name !== 'claimBonus');
}

/** `low-balance`, `lowBalance` and `low_balance` are one name. */
export function modalNamed(typed: string, features: Features): ModalName | undefined {
  const key = typed.toLowerCase().replace(/[-_]/g, '');

  return MODALS.find((name) => name.toLowerCase() === key && isModalOn(name, features));
}
