import type { Currency } from '#core/money.ts';
import type { Product } from './history.ts';

export const BonusStatus = { UNDEFINED: 0, APPENDED: 1, ACTIVE: 2, CANCELED: 3, COMPLETED: 4 } as const;
export type BonusStatus = (typeof BonusStatus)[keyof typeof BonusStatus];

export const BONUS_KINDS = ['deposit-match', 'money', 'free-spins', 'free-bet'] as const;
export type BonusKind = (typeof BONUS_KINDS)[number];

/** Why a bonus is over. The first two complete it, and the others cancel it. */
export type BonusEnd = 'released' | 'used' | 'cancelled' | 'expired' | 'withdrawal' | 'break';

/** What an offer promises. A bonus keeps a copy, in its player's currency. */
export interface BonusTerms {
  readonly Kind: BonusKind;
  readonly Currency: Currency;
  /** The bonus money, the most that a match gives, the free bet, or the stake of each free spin. */
  readonly Amount: string;
  /** Of the deposit, for a match. */
  readonly Percent: number | null;
  readonly Spins: number | null;
  /** The identifier of the game that the spins play in. */
  readonly Game: string | null;
  /** Null if it takes no deposit. */
  readonly MinDeposit: string | null;
  readonly IsFirstDepositOnly: boolean;
  /** Null for free spins and free bets, whose winnings are cash. */
  readonly Wagering: {
    /** Of the bonus money. */
    readonly Multiple: number;
    /** The percentage of a stake that counts. A product that is left out counts nothing. */
    readonly Contribution: Readonly<Partial<Record<Product, number>>>;
    /** A sports bet at a shorter price counts nothing. */
    readonly MinPrice: string;
  } | null;
  readonly ValidDays: number;
}
