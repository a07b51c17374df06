import type { SiteConfig } from '#contract/routes/site.ts';
import { promptStore } from './dialogs.ts';
import { queryClient } from './query-client.ts';
import { currentUser } from './session.ts';

/** Never during a break or a lock, nor where the operator has turned these modals off. */
export function mayInviteDeposit(): boolean {
  return (
    Boolean(queryClient.getQueryData<SiteConfig>(['config'])?.LowBalanceModals) &&
    currentUser()?.Break === null &&
    !currentUser()?.IsLocked
  );
}

/** For a player who has tried to stake more than the balance. */
export function inviteDeposit(balanceMinor: bigint): void {
  if (mayInviteDeposit()) promptStore.set(balanceMinor > 0n ? 'less-balance' : 'low-balance');
}
