import { succeed } from '#core/outcome.ts';
import type { Wallet } from '#server/ledger/wallet.ts';
import { type Answer, refuse } from '#server/refusal.ts';

/** The caller has checked that this user may act on the player, in this capacity. */
export interface Locker {
  readonly id: number;
  readonly as: 'staff' | 'agent';
}

export function isLockedByStaff(player: Pick<Wallet['player'], 'is_locked' | 'locked_as'>): boolean {
  return player.is_locked && player.locked_as !== 'agent';
}

/** A staff lock replaces an agent's, and never the other way round. False if nothing changed. */
export async function lockPlayer(wallet: Wallet, locker: Locker): Promise<boolean> {
  const { player } = wallet;
  if (locker.as === 'staff' ? isLockedByStaff(player) : player.is_locked) return false;

  await setLock(wallet, locker);
  return true;
}

/** False if the account was not locked. */
export async function unlockPlayer(wallet: Wallet, locker: Locker): Promise<Answer<boolean>> {
  if (!wallet.player.is_locked) return succeed(false);
  if (locker.as === 'agent' && isLockedByStaff(wallet.player))
    return refuse('LockedByStaff', 'Staff locked this account, and only staff can unlock it.');

  await setLock(wallet, null);
  return succeed(true);
}

async function setLock(wallet: Wallet, locker: Locker | null): Promise<void> {
  await wallet.sql
    .updateTable('users')
    .set({ is_locked: locker !== null, locked_by: locker?.id ?? null, locked_as: locker?.as ?? null })
    .where('id', '=', wallet.player.id)
    .execute();
  wallet.announce('session');
}
