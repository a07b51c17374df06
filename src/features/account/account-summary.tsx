import { ChevronDown } from 'lucide-react';
import { type ReactElement, useId } from 'react';
import { useLocation } from 'wouter';
import { openAccount } from '#client/account-modal.ts';
import { showMoney } from '#client/format.ts';
import { t } from '#client/i18n.ts';
import { errorDialogStore, openOverlay, PANEL_TABS, showPanel } from '#client/overlays.ts';
import { PATHS } from '#client/paths.ts';
import { signOut, useBalance, useUser } from '#client/session.ts';
import { Button } from '#ui/button.tsx';
import styles from './account.module.scss';

export function AccountSummary(): ReactElement | null {
  const user = useUser();
  const balance = useBalance();
  const menuId = useId();

  if (user === undefined) return null;
  if (user === null) {
    return (
      <Button variant="primary" onClick={() => openOverlay('sign-in')}>
        {t('account.signIn')}
      </Button>
    );
  }

  return (
    <>
      <button type="button" className={styles.balance} popoverTarget={menuId} title={t('account.menu')}>
        <span>{user.UserName.split('@')[0]}</span>
        <strong data-balance>{balance ? showMoney(balance.Balance, balance.Currency) : '–'}</strong>
        <ChevronDown size={14} aria-hidden />
      </button>
      <UserMenu id={menuId} />
    </>
  );
}

async function leave(): Promise<void> {
  const reply = await signOut();
  if (!reply.ok) errorDialogStore.set(reply.reason);
}

function UserMenu({ id }: { readonly id: string }): ReactElement {
  const [, navigate] = useLocation();
  const items: readonly (readonly [label: string, act: () => unknown])[] = [
    [t('accountTab.messages'), () => openAccount('messages')],
    ...PANEL_TABS.map((tab) => [t(`panel.${tab}`), () => showPanel(tab)] as const),
    [t('nav.rules'), () => navigate(PATHS.houseRules)],
    [t('account.signOut'), leave],
  ];

  return (
    <nav id={id} popover="auto" className={styles.menu} aria-label={t('account.menu')}>
      {items.map(([label, act]) => (
        <button key={label} type="button" popoverTarget={id} popoverTargetAction="hide" onClick={act}>
          {label}
        </button>
      ))}
    </nav>
  );
}
