import type { ReactElement } from 'react';
import { ROULETTE_SPOTS, roulette } from '#core/games/roulette.ts';
import { STAKE_UNIT } from '#core/games/stakes.ts';
import { showMoney } from '#games/frame/money.ts';
import { useSession } from '#games/frame/session.ts';
import { PayTable } from '#games/parts/pay-table.tsx';
import { t } from './texts.ts';

/** A spot of each kind, by the numbers that it covers. */
const EXAMPLES = { 1: '1', 2: '1-2', 3: '1-2-3', 4: '1-2-4-5', 6: '1-2-3-4-5-6', 12: 'dozen-1', 18: 'red' };

export function RouletteRules(): ReactElement {
  const currency = useSession().seat.Currency;

  return (
    <>
      <p>{t('rules.play')}</p>
      <PayTable
        headings={[t('rules.bet'), t('rules.pays'), t('rules.limit')]}
        rows={Object.values(EXAMPLES).map((spot) => {
          const covered = ROULETTE_SPOTS.get(spot)?.length as keyof typeof EXAMPLES;
          const limit = STAKE_UNIT[currency] * BigInt(roulette.limitOf(spot) ?? 0);

          return {
            name: t(`rules.kind.${covered}`),
            cells: [t('rules.odds', { odds: 36 / covered - 1 }), showMoney(limit, currency)],
          };
        })}
      />
      <p>{t('rules.zero')}</p>
    </>
  );
}
