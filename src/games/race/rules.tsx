import type { ReactElement } from 'react';
import { RACE_LIMIT } from '#core/games/race.ts';
import { STAKE_UNIT } from '#core/games/stakes.ts';
import { showMoney } from '#games/frame/money.ts';
import { useSession } from '#games/frame/session.ts';
import { showPercent } from '#games/live/texts.ts';
import { PayTable } from '#games/parts/pay-table.tsx';
import type { Course } from './courses.tsx';
import { runnerName, showPrice, t } from './texts.ts';

export function RaceRules({ course }: { readonly course: Course }): ReactElement {
  const currency = useSession().seat.Currency;
  const limit = showMoney(STAKE_UNIT[currency] * BigInt(RACE_LIMIT), currency);

  return (
    <>
      <p>{t('rules.play')}</p>
      <PayTable
        headings={[t('rules.runner'), t('rules.chance'), t('market.win'), t('market.place')]}
        rows={course.rules.runners.map(({ number, chance, prices }) => ({
          name: runnerName(course, number),
          cells: [showPercent(chance / 100), showPrice(prices.win), showPrice(prices.place)],
        }))}
      />
      <p>{t('rules.prices')}</p>
      <p>{t('rules.limit', { amount: limit })}</p>
    </>
  );
}
