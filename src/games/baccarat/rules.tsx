import type { ReactElement } from 'react';
import { BACCARAT_DECKS, BANKER_DRAWS, baccarat } from '#core/games/baccarat.ts';
import { OddsTable } from '#games/parts/odds-table.tsx';
import { PayTable } from '#games/parts/pay-table.tsx';
import { SPOTS } from './stage.tsx';
import { t } from './texts.ts';

export function BaccaratRules(): ReactElement {
  return (
    <>
      <p>{t('rules.aim', { decks: BACCARAT_DECKS })}</p>
      <OddsTable bets={SPOTS.map((spot) => ({ ...baccarat.spots[spot], name: t(`spot.${spot}`) }))} />
      <p>{t('rules.bets')}</p>
      <p>{t('rules.third')}</p>
      <PayTable
        headings={[t('rules.total'), t('rules.against')]}
        rows={[
          { name: '0, 1, 2', cells: [t('rules.always')] },
          ...Object.entries(BANKER_DRAWS).map(([name, thirds = []]) => ({
            name,
            cells: [thirds.join(', ')],
          })),
          { name: '7', cells: [t('rules.never')] },
        ]}
      />
    </>
  );
}
