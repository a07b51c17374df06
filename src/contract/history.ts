export const GAME_PRODUCTS = [
  'casino',
  'live-casino',
  'lotto',
  'crazy-billions',
  'virtual-sport',
  'sport-jackpot',
] as const;

/** What a player can win or lose at. */
export const PRODUCTS = ['sport', ...GAME_PRODUCTS] as const;
export type Product = (typeof PRODUCTS)[number];

/** What a line of the statement is. */
export const ENTRY_TYPES = [
  'deposit',
  'transfer',
  'withdrawal',
  'withdrawal-return',
  'stake',
  'stake-return',
  'payout',
  'cashout',
  'correction',
  'bonus',
  'bonus-release',
  'bonus-forfeit',
  'play-money',
] as const;
export type EntryType = (typeof ENTRY_TYPES)[number];

/** For an export, which walks a whole list. */
export const MAX_HISTORY_PAGE_SIZE = 1000;
