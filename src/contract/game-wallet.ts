// What a game provider calls to move a player's money. docs/game-providers.md gives the rules.

import { z } from 'zod';
import type { Currency } from '#core/money.ts';
import type { Outcome } from '#core/outcome.ts';
import type { Refusal } from './refusals.ts';
import { amount } from './routes/route.ts';

/** An action's name follows it. */
export const WALLET_PATH = '/api/wallet/v1/';
export const PROVIDER_HEADER = 'x-pitchside-provider';
export const SIGNATURE_HEADER = 'x-pitchside-signature';

const token = z.string().min(1).max(200);
/** Unique within the provider. A round is one player's, so a shared table gives each seat a `RoundId`. */
const providerId = z.string().regex(/^[!-~]{1,128}$/, 'expected 1 to 128 visible ASCII characters');

export const WALLET_INPUTS = {
  balance: z.object({ Token: token }),
  debit: z.object({
    Token: token,
    TransactionId: providerId,
    RoundId: providerId,
    Amount: amount,
    FreeSpinId: z.int().positive().optional(),
  }),
  /** Every round ends with a final credit: of "0" if it was lost. */
  credit: z.object({ TransactionId: providerId, RoundId: providerId, Amount: amount, IsFinal: z.boolean() }),
  /** `TransactionId` is the debit's. */
  rollback: z.object({ TransactionId: providerId, RoundId: providerId }),
};

export type WalletAction = keyof typeof WALLET_INPUTS;
export type WalletInput<Action extends WalletAction> = z.output<(typeof WALLET_INPUTS)[Action]>;

export interface FreeSpins {
  readonly Id: number;
  readonly Left: number;
  readonly Stake: string;
}

export interface WalletBalance {
  /** Opaque. A player keeps it for real play; each demo session has its own. */
  readonly PlayerId: string;
  /** Masked, so that other players may see it. */
  readonly DisplayName: string;
  readonly Currency: Currency;
  /** What can be staked on this game. */
  readonly Balance: string;
  readonly IsDemo: boolean;
  /** The game's `identifier`. */
  readonly Game: string;
  readonly FreeSpins: FreeSpins | null;
  /** The most that one round pays. */
  readonly MaxWin: string;
}

/** A repeated call gets its first answer, so `Balance` is as it stood then. */
export interface WalletMove {
  /** What moved: less than a credit asked for if the round reached `MaxWin`. */
  readonly Amount: string;
  readonly Balance: string;
}

export interface WalletOutputs {
  balance: WalletBalance;
  debit: WalletMove;
  credit: WalletMove;
  /** Both are null if the debit had not arrived. It is refused if it does. */
  rollback: WalletMove | { readonly Amount: null; readonly Balance: null };
}

/** Signs and sends a call. It rejects when the outcome is unknown, and the same call should then be sent again. */
export type WalletPost = <Action extends WalletAction>(
  action: Action,
  input: WalletInput<Action>,
) => Promise<Outcome<WalletOutputs[Action], Refusal>>;
