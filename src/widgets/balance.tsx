import type { ReactElement } from 'react';
import { bonusMinorOf, showAmount, showMoney } from '#client/format.ts';
import { t } from '#client/i18n.ts';
import type { Balance } from '#contract/routes/user.ts';
import styles from './balance.module.scss';

/** Nothing for a player without bonus money. */
export function BonusMoney({ balance }: { readonly balance: Balance }): ReactElement | null {
  const bonusMinor = bonusMinorOf(balance);
  if (bonusMinor === 0n) return null;

  return (
    <small className={styles.bonus} data-bonus-money>
      {t('account.bonusMoney', { amount: showAmount(bonusMinor, balance.Currency) })}
    </small>
  );
}

/** Cash, under any bonus money. */
export function BalanceFigure({ balance }: { readonly balance: Balance }): ReactElement {
  return (
    <div className={styles.balance}>
      <BonusMoney balance={balance} />
      <strong>{showMoney(balance.Balance, balance.Currency)}</strong>
    </div>
  );
}
