// Every ledger posting of a real game round. Each function runs once for its reference, with the player locked.

import type { FreeSpins } from '#contract/game-wallet.ts';
import { succeed } from '#core/outcome.ts';
import type { PlayedGame } from '#server/database/casino-tables.ts';
import type { Wallet } from '#server/ledger/wallet.ts';
import { type Answer, refuse } from '#server/refusal.ts';

export interface MoneyRound {
  /** Of its row in `game_rounds`. */
  readonly id: number;
  readonly game: PlayedGame;
}

export interface Move {
  /** A rollback has its debit's. */
  readonly reference: string;
  readonly amountMinor: bigint;
}

export interface Stake extends Move {
  /** With one, the amount is the spin's worth, and the player pays nothing. */
  readonly freeSpinId: number | null;
}

export async function playableMinor(wallet: Wallet, _game: PlayedGame): Promise<bigint> {
  return wallet.cashMinor;
}

export async function freeSpinsOf(_wallet: Wallet, _game: PlayedGame): Promise<FreeSpins | null> {
  return null;
}

/** Writes nothing if it refuses. */
export async function takeStake(wallet: Wallet, { game }: MoneyRound, stake: Stake): Promise<Answer<null>> {
  if (stake.freeSpinId !== null) return refuse('FreeSpinUnavailable', 'There is no such free spin.');

  const posting = {
    kind: `${game.product}-stake`,
    reference: stake.reference,
    cash: -stake.amountMinor,
  } as const;
  const allowed = wallet.check(posting);
  if (!allowed.ok) return allowed;

  await wallet.post(posting);
  return succeed(null);
}

export async function returnStake(wallet: Wallet, { game }: MoneyRound, stake: Stake): Promise<void> {
  await wallet.post({
    kind: `${game.product}-rollback`,
    reference: stake.reference,
    cash: stake.amountMinor,
  });
}

export async function payWin(wallet: Wallet, { game }: MoneyRound, win: Move): Promise<void> {
  await wallet.post({ kind: `${game.product}-payout`, reference: win.reference, cash: win.amountMinor });
}

/**
 * Runs once, after the last win, for a round with a debit that stands. `stakeMinor` is what the player paid and
 * did not get back. Gives the part of it that was cash, which feeds the jackpots.
 */
export async function closeRound(_wallet: Wallet, _round: MoneyRound, stakeMinor: bigint): Promise<bigint> {
  return stakeMinor;
}
