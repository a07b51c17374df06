import { ChevronDown } from 'lucide-react';
import { type ReactElement, useId } from 'react';
import { useLocation } from 'wouter';
import { openAccount, openAccountSection } from '#client/account-modal.ts';
import { bonusMinorOf, showMoney } from '#client/format.ts';
import { useUnspoiled } from '#client/held-results.ts';
import { t } from '#client/i18n.ts';
import { features } from '#client/operator.ts';
import { errorDialogStore, openOverlay, PANEL_TABS, showPanel } from '#client/overlays.ts';
import { currentUser, signOut, useBalance, useUser } from '#client/session.ts';
import { useUnreadCount } from '#client/unread-messages.ts';
import { PATHS } from '#contract/paths.ts';
import { hasAccess } from '#contract/roles.ts';
import { Button } from '#ui/button.tsx';
import { BonusMoney } from '#widgets/balance.tsx';
import styles from './account.module.scss';

export function AccountSummary(): ReactElement | null {
  const user = useUser();
  const balance = useUnspoiled(useBalance());
  const unreadCount = useUnreadCount();
  const menuId = useId();

  if (user === undefined) return null;
  if (user === null) {
    return (
      <>
        <Button className={styles.wide} onClick={() => openOverlay('register')}>
          {t('account.register')}
        </Button>
        <Button variant="primary" onClick={() => openOverlay('sign-in')}>
          {t('account.signIn')}
        </Button>
      </>
    );
  }

  return (
    <>
      <button type="button" className={styles.balance} popoverTarget={menuId} title={t('account.menu')}>
        {balance && bonusMinorOf(balance) !== 0n ? (
          <BonusMoney balance={balance} />
        ) : (
          <span>{user.UserName.split('@')[0]}</span>
        )}
        <strong data-balance>{balance ? showMoney(balance.Balance, balance.Currency) : '–'}</strong>
        <ChevronDown size={14} aria-hidden />
        {unreadCount > 0 && (
          <b role="img" aria-label={t('account.unread', { count: unreadCount })}>
            {unreadCount}
          </b>
        )}
      </button>
      {!user.Break && (
        <Button variant="primary" className={styles.wide} onClick={() => openAccount('deposit')}>
          {t('accountTab.deposit')}
        </Button>
      )}
      <UserMenu id={menuId} unreadCount={unreadCount} />
    </>
  );
}

async function leave(): Promise<void> {
  const reply = await signOut();
  if (!reply.ok) errorDialogStore.set(reply.reason);
}

function UserMenu({ id, unreadCount }: { readonly id: string; readonly unreadCount: number }): ReactElement {
  const [, navigate] = useLocation();
  const isStaff = useUser()?.IsStaff;
  const items: readonly (readonly [label: string, act: () => unknown])[] = [
    ...(isStaff ? [[t('account.desk'), () => navigate(PATHS.desk)] as const] : []),
    [t('accountTab.accountInfo'), () => openAccountSection('details')],
    [
      unreadCount > 0 ? t('account.messages', { count: unreadCount }) : t('accountTab.messages'),
      () => openAccount('messages'),
    ],
    [t('accountTab.cashier'), () => openAccount('deposit')],
    ...(features.promotions ? [[t('accountTab.bonuses'), () => openAccount('bonuses')] as const] : []),
    [t('accountSection.saferGambling'), () => openAccountSection('saferGambling')],
    ...PANEL_TABS.map((tab) => [t(`panel.${tab}`), () => showPanel(tab)] as const),
    ...(features.agents && hasAccess(currentUser(), 'agent')
      ? [[t('account.agents'), () => navigate(PATHS.agentUsers)] as const]
      : []),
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
