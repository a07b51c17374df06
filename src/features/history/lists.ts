import { t } from '#client/i18n.ts';
import type { CasinoProduct } from '#contract/casino.ts';
import { ENTRY_TYPES, PRODUCTS, type Product } from '#contract/history.ts';
import type { RouteKey, RouteOutput } from '#contract/routes/index.ts';
import { BetType } from '#core/bet-type.ts';

type RouteOf<Item> = {
  [Key in RouteKey]: Key extends `GET /api/profile/${string}`
    ? RouteOutput<Key> extends { Items: Item[] }
      ? Key
      : never
    : never;
}[RouteKey];

export type TicketRoute = RouteOf<{ Selections: unknown }>;
export type EntryRoute = RouteOf<{ Balance: string }>;

interface Option {
  readonly value: string;
  readonly label: string;
}

export type HistoryList = {
  /** What the `type` filter offers. */
  readonly types?: () => readonly Option[];
  /** Whose win or loss is shown above it. */
  readonly products?: readonly Product[];
} & (
  | { readonly shape: 'tickets'; readonly route: TicketRoute }
  | { readonly shape: 'entries'; readonly route: EntryRoute }
  | { readonly shape: 'rounds'; readonly products: readonly CasinoProduct[] }
  | { readonly shape: 'payments'; readonly route: 'GET /api/profile/history/transactions' }
);

const BET_TYPES = {
  single: BetType.SINGLE,
  combo: BetType.COMBO,
  system: BetType.SYSTEM,
  ifbet: BetType.IFBET,
  reversebet: BetType.REVERSEBET,
  teaser: BetType.TEASER,
} as const;
const CASINOS = ['casino', 'live-casino'] as const;

const tickets = (route: TicketRoute): Extract<HistoryList, { shape: 'tickets' }> => ({
  shape: 'tickets',
  route,
  types: () =>
    (Object.keys(BET_TYPES) as (keyof typeof BET_TYPES)[]).map((tab) => ({
      value: String(BET_TYPES[tab]),
      label: t(`slip.tab.${tab}`),
    })),
});
const entries = (route: EntryRoute, ...products: Product[]): HistoryList => ({
  shape: 'entries',
  route,
  products,
});
const rounds = (...products: CasinoProduct[]): HistoryList => ({ shape: 'rounds', products });

export const LISTS = {
  ClearedBets: { ...tickets('GET /api/profile/history/clearedbets'), products: ['sport'] },
  UnclearedBets: tickets('GET /api/profile/history/unclearedbets'),
  declinedbets: tickets('GET /api/profile/history/declinedbets'),
  placement: { ...tickets('GET /api/profile/history/placement'), products: ['sport'] },
  virtualSportHistory: rounds('virtual-sport'),
  sportJackpotHistory: entries('GET /api/profile/history/sportjackpot', 'sport-jackpot'),
  Casino: {
    ...rounds(...CASINOS),
    types: () => CASINOS.map((value) => ({ value, label: t(`history.product.${value}`) })),
  },
  LottoHistory: rounds('lotto'),
  CrazyBillions: entries('GET /api/profile/history/crazybillions', 'crazy-billions'),
  transactionHistory: {
    shape: 'payments',
    route: 'GET /api/profile/history/transactions',
    types: () =>
      (['deposit', 'withdrawal', 'transfer'] as const).map((value) => ({
        value,
        label: t(`history.entry.${value}`),
      })),
  },
  AccountHistory: {
    ...entries('GET /api/profile/history/account', ...PRODUCTS),
    types: () => ENTRY_TYPES.map((value) => ({ value, label: t(`history.entry.${value}`) })),
  },
} satisfies Record<string, HistoryList>;

export type ListName = keyof typeof LISTS;

/** The lists in each tab of the account modal. */
export const TAB_LISTS = {
  sportsHistory: ['ClearedBets', 'declinedbets', 'placement', 'virtualSportHistory', 'sportJackpotHistory'],
  pendingBets: ['UnclearedBets'],
  casinoHistory: ['Casino', 'LottoHistory', 'CrazyBillions'],
  transactionHistory: ['transactionHistory', 'AccountHistory'],
} as const satisfies Record<string, readonly ListName[]>;
