import { BonusStatus } from '#contract/bonuses.ts';
import type { FreeSpins } from '#contract/game-wallet.ts';
import { succeed } from '#core/outcome.ts';
import type { Wallet } from '#server/ledger/wallet.ts';
import { type Answer, refuse } from '#server/refusal.ts';
import { endBonus, reopenBonus } from './lifecycle.ts';
import { bonusesOf, changeBonus, isOverdue, openBonusesOf, type StoredBonus } from './store.ts';

/** The first to expire comes first. */
async function playableSpins({ sql, player, now }: Wallet, game: string): Promise<StoredBonus[]> {
  const open = await openBonusesOf(sql, player.id)
    .where('holds', '=', 'free-spins')
    .where('status', '=', BonusStatus.ACTIVE)
    .execute();

  return open
    .filter((bonus) => bonus.terms.Game === game && !isOverdue(bonus, now))
    .sort((one, other) => Number(one.expires_at) - Number(other.expires_at));
}

export async function freeSpinsFor(wallet: Wallet, game: string): Promise<FreeSpins | null> {
  const [bonus] = await playableSpins(wallet, game);

  return bonus ? { Id: bonus.id, Left: bonus.spins_left ?? 0, Stake: bonus.terms.Amount } : null;
}

export async function spendFreeSpin(
  wallet: Wallet,
  id: number,
  game: string,
  stakeMinor: bigint,
): Promise<Answer<null>> {
  const open = wallet.checkOpen();
  if (!open.ok) return open;

  const bonus = (await playableSpins(wallet, game)).find((each) => each.id === id);
  if (!bonus?.spins_left) return refuse('FreeSpinUnavailable', 'There is no such free spin for this game.');
  if (String(stakeMinor) !== bonus.amount)
    return refuse('FreeSpinUnavailable', `This free spin's Amount is ${bonus.terms.Amount}.`);

  await changeBonus(wallet, bonus, { spins_left: bonus.spins_left - 1 });
  if (bonus.spins_left === 1) await endBonus(wallet, bonus, 'used');
  return succeed(null);
}

/** Spins that were cancelled or have expired meanwhile stay lost. */
export async function returnFreeSpin(wallet: Wallet, id: number): Promise<void> {
  const bonus = await bonusesOf(wallet.sql, wallet.player.id).where('id', '=', id).executeTakeFirstOrThrow();
  if (bonus.status === BonusStatus.CANCELED) return;

  await changeBonus(wallet, bonus, { spins_left: (bonus.spins_left ?? 0) + 1 });
  await reopenBonus(wallet, bonus);
}
