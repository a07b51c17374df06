import { CASINO_PRODUCTS } from '#contract/casino.ts';
import { type EntryType, GAME_PRODUCTS, type Product } from '#contract/history.ts';
import type { PostingKind } from '#server/ledger/postings.ts';

export interface EntryKind {
  readonly type: EntryType;
  readonly product: Product | null;
}

type GameKind = Extract<PostingKind, `${(typeof GAME_PRODUCTS)[number]}-${string}`>;

const OWN_KINDS: Readonly<Record<Exclude<PostingKind, GameKind | 'jackpot-share'>, EntryKind>> = {
  'play-money': { type: 'play-money', product: null },
  deposit: { type: 'deposit', product: null },
  transfer: { type: 'transfer', product: null },
  'withdrawal-reserve': { type: 'withdrawal', product: null },
  'withdrawal-decision': { type: 'withdrawal-return', product: null },
  'bonus-grant': { type: 'bonus', product: null },
  'bonus-release': { type: 'bonus-release', product: null },
  'bonus-forfeit': { type: 'bonus-forfeit', product: null },
  'bet-stake': { type: 'stake', product: 'sport' },
  'bet-decision': { type: 'stake-return', product: 'sport' },
  'bet-release': { type: 'stake-return', product: 'sport' },
  cashout: { type: 'cashout', product: 'sport' },
  'bet-payout': { type: 'payout', product: 'sport' },
  'bet-correction': { type: 'correction', product: 'sport' },
};

/** How the statement reads the part of each posting that touches cash or bonus money. */
export const ENTRY_KINDS: ReadonlyMap<string, EntryKind> = new Map([
  ...Object.entries(OWN_KINDS),
  ...GAME_PRODUCTS.flatMap((product): [GameKind, EntryKind][] => [
    [`${product}-stake`, { type: 'stake', product }],
    [`${product}-payout`, { type: 'payout', product }],
  ]),
  ...CASINO_PRODUCTS.flatMap((product): [GameKind, EntryKind][] => [
    [`${product}-rollback`, { type: 'stake-return', product }],
    [`${product}-jackpot`, { type: 'payout', product }],
  ]),
]);

export function kindsWhere(matches: (kind: EntryKind) => boolean): string[] {
  return [...ENTRY_KINDS].filter(([, kind]) => matches(kind)).map(([name]) => name);
}

export function kindsOfProducts(products: readonly Product[]): string[] {
  return kindsWhere(({ product }) => product !== null && products.includes(product));
}
