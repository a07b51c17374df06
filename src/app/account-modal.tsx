import type { ReactElement } from 'react';
import { accountTabStore, closeAccount } from '#client/account-modal.ts';
import { t } from '#client/i18n.ts';
import { useBalance } from '#client/session.ts';
import { useStore } from '#client/store.ts';
import { useUnreadCount } from '#client/unread-messages.ts';
import { ACCOUNT_TABS, type AccountTab } from '#contract/modals.ts';
import type { User } from '#contract/routes/user.ts';
import { UserType } from '#contract/users.ts';
import { DepositLimitOffer } from '#features/safer-gambling/deposit-limit-offer.tsx';
import { Chips } from '#ui/chips.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { Message, Skeleton } from '#ui/states.tsx';
import { BalanceFigure } from '#widgets/balance.tsx';
import { Guarded } from '#widgets/guarded.tsx';
import styles from './account-modal.module.scss';
import { ACCOUNT_TAB_ENTRIES } from './account-tabs.ts';

/** A group has a heading on a wide screen. */
const GROUP_OF: Partial<Record<AccountTab, 'cashier' | 'history'>> = {
  deposit: 'cashier',
  withdraw: 'cashier',
  bonuses: 'cashier',
  casinoHistory: 'history',
  sportsHistory: 'history',
  pendingBets: 'history',
  transactionHistory: 'history',
};

const TABS = ACCOUNT_TABS.flatMap((key) => {
  const entry = ACCOUNT_TAB_ENTRIES[key];
  return entry ? [{ key, group: GROUP_OF[key], ...entry }] : [];
});

export function AccountModal({ user }: { readonly user: User }): ReactElement {
  const wanted = useStore(accountTabStore);
  const balance = useBalance();
  const unreadCount = useUnreadCount();
  const shown = TABS.find(({ key }) => key === wanted) ?? TABS[0];
  const isBarred =
    user.UserType === UserType.DEMO_USER && (shown?.key === 'deposit' || shown?.key === 'withdraw');

  return (
    <Dialog
      variant="full"
      title={user.UserName.split('@')[0] ?? ''}
      closeLabel={t('site.close')}
      headerExtra={balance && <BalanceFigure balance={balance} />}
      onClose={closeAccount}
    >
      <div className={styles.layout}>
        <div className={styles.tabs}>
          <Chips label={t('accountTab.label')}>
            {TABS.flatMap(({ key, group, icon: Icon }, index) => [
              group && group !== TABS[index - 1]?.group && <h3 key={group}>{t(`accountTab.${group}`)}</h3>,
              <button
                key={key}
                type="button"
                aria-current={key === shown?.key ? 'page' : undefined}
                onClick={() => accountTabStore.set(key)}
              >
                <Icon size={16} aria-hidden />
                {t(`accountTab.${key}`)}
                {key === 'messages' && unreadCount > 0 && <b>{unreadCount}</b>}
              </button>,
            ])}
          </Chips>
        </div>
        {shown && (
          <section
            key={shown.key}
            className={styles.content}
            aria-label={t(`accountTab.${shown.key}`)}
            data-account-tab={shown.key}
          >
            <Guarded placeholder={<Skeleton label={t('site.loading')} rows={4} />}>
              {isBarred ? (
                <Message tone="neutral">{t('payment.demoAccount')}</Message>
              ) : (
                <>
                  {shown.key === 'deposit' && <DepositLimitOffer />}
                  <shown.Content />
                </>
              )}
            </Guarded>
          </section>
        )}
      </div>
    </Dialog>
  );
}
