import type { ReactElement } from 'react';
import { BALLS, BALLS_DRAWN, MAX_PICKS, PRIZES, TICKET_LIMIT } from '#core/games/number-draw.ts';
import { STAKE_UNIT } from '#core/games/stakes.ts';
import { languageTag } from '#games/frame/launch.ts';
import { showMoney } from '#games/frame/money.ts';
import { useSession } from '#games/frame/session.ts';
import { PayTable } from '#games/parts/pay-table.tsx';
import { t } from './texts.ts';

export function DrawRules(): ReactElement {
  const currency = useSession().seat.Currency;
  const limit = showMoney(STAKE_UNIT[currency] * BigInt(TICKET_LIMIT), currency);
  const prizes = PRIZES.flatMap((row, picks) => row.map((tenths, count) => ({ picks, count, tenths })));

  return (
    <>
      <p>{t('rules.play', { most: MAX_PICKS, balls: BALLS.length, drawn: BALLS_DRAWN })}</p>
      <PayTable
        headings={[t('rules.matched'), t('rules.pays')]}
        rows={prizes
          .filter(({ tenths }) => tenths > 0)
          .map(({ picks, count, tenths }) => ({
            name: t('hits', { count, picks }),
            cells: [`${(tenths / 10).toLocaleString(languageTag)}×`],
          }))}
      />
      <p>{t('rules.limit', { amount: limit })}</p>
    </>
  );
}
