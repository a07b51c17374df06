// Every ledger posting of a real game round. Each function runs once for its reference, with the player locked.

import { countPlay } from '#server/bonuses/count-play.ts';
import { returnFreeSpin, spendFreeSpin } from '#server/bonuses/free-spins.ts';
import * as funding from '#server/bonuses/funding.ts';
import type { PlayedGame } from '#server/database/casino-tables.ts';
import type { Wallet } from '#server/ledger/wallet.ts';
import type { Answer } from '#server/refusal.ts';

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

function playOf({ id, game }: MoneyRound): funding.Play {
  return { product: game.product, reference: `round:${id}` };
}

/** Writes nothing if it refuses. */
export async function takeStake(wallet: Wallet, round: MoneyRound, stake: Stake): Promise<Answer<null>> {
  const { reference, amountMinor, freeSpinId } = stake;
  if (freeSpinId !== null) return spendFreeSpin(wallet, freeSpinId, round.game.identifier, amountMinor);

  const kind = `${round.game.product}-stake` as const;
  const allowed = await funding.checkStake(wallet, kind, amountMinor, playOf(round));
  if (allowed.ok) await funding.takeStake(wallet, playOf(round), { kind, reference }, amountMinor);

  return allowed;
}

export async function returnStake(wallet: Wallet, round: MoneyRound, stake: Stake): Promise<void> {
  const { reference, amountMinor, freeSpinId } = stake;
  if (freeSpinId !== null) return returnFreeSpin(wallet, freeSpinId);

  const { product } = round.game;
  const bonusMinor = await funding.bonusMoneyIn(wallet, `${product}-stake`, reference);
  await funding.returnStake(
    wallet,
    playOf(round),
    { kind: `${product}-rollback`, reference },
    amountMinor,
    bonusMinor,
  );
}

export function payWin(wallet: Wallet, round: MoneyRound, { reference, amountMinor }: Move): Promise<void> {
  return funding.payReturn(
    wallet,
    playOf(round),
    { kind: `${round.game.product}-payout`, reference },
    amountMinor,
  );
}

/**
 * Runs once, after the last win, for a round with a debit that stands. `stakeMinor` is what the player paid and
 * did not get back. Gives the part of it that was cash, which feeds the jackpots.
 */
export async function closeRound(wallet: Wallet, round: MoneyRound, stakeMinor: bigint): Promise<bigint> {
  const funded = await funding.findPlay(wallet, playOf(round));
  if (funded) await countPlay(wallet, playOf(round), [{ stakeMinor }]);

  return stakeMinor - BigInt(funded?.bonus_cost ?? 0);
}
