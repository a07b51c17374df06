import type { ReactElement } from 'react';
import { t } from '#client/i18n.ts';
import { useRemembered } from '#client/remembered.ts';
import type { Match } from '#contract/match.ts';
import type { MarketView } from '#contract/worker.ts';
import { Button } from '#ui/button.tsx';
import { PriceButton } from '#widgets/price-button.tsx';
import styles from './market-card.module.scss';
import type { Arrangement } from './market-layouts.ts';

const OUTCOMES_SHOWN_AT_FIRST = 40;

interface OutcomesProps extends Arrangement {
  readonly match: Match;
  readonly market: MarketView;
  readonly isMain?: boolean;
}

/** One market's buttons. */
export function Outcomes({
  match,
  market,
  columnCount,
  headings,
  cells,
  isMain,
}: OutcomesProps): ReactElement {
  const [showsAll, setShowsAll] = useRemembered(`outcomes/${market.ID}`, false);
  const isCut = !showsAll && cells.length > OUTCOMES_SHOWN_AT_FIRST;

  return (
    <>
      <div
        className={styles.outcomes}
        data-market-id={market.ID}
        data-columns={columnCount}
        data-headed={headings.length > 0 || undefined}
        data-main={isMain || undefined}
      >
        {(isCut ? cells.slice(0, OUTCOMES_SHOWN_AT_FIRST) : cells).map(({ odd, label, place }) => (
          <PriceButton
            key={odd.ID}
            {...{ match, market, odd, label }}
            variant="wide"
            gridArea={place && `${place.row} / ${place.column === 'all' ? '1 / auto / -1' : place.column}`}
          />
        ))}
      </div>
      {isCut && (
        <Button variant="quiet" onClick={() => setShowsAll(true)}>
          {t('match.showAll', { count: cells.length })}
        </Button>
      )}
    </>
  );
}
