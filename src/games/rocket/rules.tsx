import type { ReactElement } from 'react';
import { HIGHEST_CASH_OUT, LOWEST_CASH_OUT, ROCKET_LIMIT, rocket } from '#core/games/rocket.ts';
import { STAKE_UNIT } from '#core/games/stakes.ts';
import { showMoney } from '#games/frame/money.ts';
import { useSession } from '#games/frame/session.ts';
import { showPercent } from '#games/live/texts.ts';
import { PayTable } from '#games/parts/pay-table.tsx';
import { showMultiplier, t } from './texts.ts';

const EXAMPLES = [LOWEST_CASH_OUT, 150, 200, 500, 1000, 10_000, HIGHEST_CASH_OUT];

export function RocketRules(): ReactElement {
  const currency = useSession().seat.Currency;
  const limit = showMoney(STAKE_UNIT[currency] * BigInt(ROCKET_LIMIT), currency);

  return (
    <>
      <p>{t('rules.play')}</p>
      <p>{t('rules.clock')}</p>
      <PayTable
        headings={[t('rules.multiplier'), t('rules.chance')]}
        rows={EXAMPLES.map((multiplier) => ({
          name: showMultiplier(multiplier),
          cells: [showPercent(Number(rocket.returnPercent) / multiplier)],
        }))}
      />
      <p>{t('rules.limits', { amount: limit, most: showMultiplier(HIGHEST_CASH_OUT) })}</p>
      <p>{t('rules.restart')}</p>
    </>
  );
}
