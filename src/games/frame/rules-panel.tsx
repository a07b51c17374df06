import type { ReactElement } from 'react';
import { STAKE_UNIT, TABLE_LIMIT } from '#core/games/stakes.ts';
import { showMoney } from './money.ts';
import { useSession } from './session.ts';
import { t } from './texts.ts';

export function RulesPanel(): ReactElement {
  const { session, seat } = useSession();
  const { Rules, rules } = session.game;
  const unit = STAKE_UNIT[seat.Currency];
  const show = (amount: bigint | string): string => showMoney(amount, seat.Currency);

  return (
    <>
      <h3>{t('rules.return', { percent: rules.returnPercent })}</h3>
      <Rules />
      <h3>{t('rules.general')}</h3>
      <p>{t('rules.stakes', { unit: show(unit), most: show(unit * BigInt(TABLE_LIMIT)) })}</p>
      <p>{t('rules.payouts', { most: show(seat.MaxWin) })}</p>
      <p>{t('rules.interruptions')}</p>
      <p>{t('rules.keyboard')}</p>
      {seat.IsDemo && <p>{t('rules.demo')}</p>}
    </>
  );
}
