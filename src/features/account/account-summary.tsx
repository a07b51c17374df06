import { LogOut } from 'lucide-react';
import type { ReactElement } from 'react';
import { showMoney } from '#client/format.ts';
import { t } from '#client/i18n.ts';
import { errorDialogStore, openOverlay, showPanel } from '#client/overlays.ts';
import { signOut, useBalance, useUser } from '#client/session.ts';
import { Button, IconButton } from '#ui/button.tsx';
import styles from './account.module.scss';

export function AccountSummary(): ReactElement | null {
  const user = useUser();
  const balance = useBalance();

  if (user === undefined) return null;
  if (user === null) {
    return (
      <Button variant="primary" onClick={() => openOverlay('sign-in')}>
        {t('account.signIn')}
      </Button>
    );
  }

  async function leave(): Promise<void> {
    const reply = await signOut();
    if (!reply.ok) errorDialogStore.set(reply.reason);
  }

  return (
    <div className={styles.summary}>
      <button type="button" className={styles.balance} onClick={() => showPanel('my-bets')}>
        <span>{user.UserName.split('@')[0]}</span>
        <strong data-balance>{balance ? showMoney(balance.Balance, balance.Currency) : '–'}</strong>
      </button>
      <IconButton icon={LogOut} label={t('account.signOut')} onClick={leave} />
    </div>
  );
}
