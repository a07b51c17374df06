import { type ReactElement, useState } from 'react';
import { t } from '#client/i18n.ts';
import type { Match } from '#contract/match.ts';
import type { SettledMarket, SettledOdd } from '#contract/routes/results.ts';
import { LineResult } from '#core/leg.ts';
import { Button } from '#ui/button.tsx';
import { inColumnOrder } from '#widgets/column-order.ts';
import { outcomeName } from '#widgets/names.ts';
import { ResultBadge } from '#widgets/result-badge.tsx';
import styles from './settled-markets.module.scss';

/** A longer market, such as a correct score or a race, leads with its winners and holds the rest back. */
const OUTCOMES_SHOWN_AT_FIRST = 6;

interface SettledOutcomesProps {
  readonly match: Match;
  readonly market: SettledMarket;
}

export function SettledOutcomes({ match, market }: SettledOutcomesProps): ReactElement {
  const [showsAll, setShowsAll] = useState(false);
  const { Odds } = market;
  const order = inColumnOrder(Odds);
  const odds = Odds.toSorted((left, right) =>
    Odds.length > OUTCOMES_SHOWN_AT_FIRST
      ? Number(hasWon(right)) - Number(hasWon(left))
      : order.indexOf(left) - order.indexOf(right),
  );
  const shown = showsAll ? odds : odds.filter((odd, place) => place < OUTCOMES_SHOWN_AT_FIRST || hasWon(odd));

  return (
    <div className={styles.outcomes} data-market-id={market.ID} data-columns={odds.length === 3 ? 3 : 2}>
      {shown.map((odd) => (
        <div key={odd.ID} className={styles.outcome} data-won={hasWon(odd)}>
          <span className={styles.name}>
            {outcomeName(match, market, odd)}
            {odd.DeadHeat && <small>{t('results.deadHeat', { ...odd.DeadHeat })}</small>}
          </span>
          <ResultBadge result={odd.Result} />
        </div>
      ))}
      {(showsAll || shown.length < odds.length) && (
        <Button variant="quiet" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? t('results.showFewer') : t('results.showOutcomes', { count: odds.length })}
        </Button>
      )}
    </div>
  );
}

function hasWon({ Result }: SettledOdd): boolean {
  return Result === LineResult.WIN || Result === LineResult.HALFWIN;
}
