import { ChevronDown } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { t } from '#client/i18n.ts';
import type { Match } from '#contract/match.ts';
import type { MarketView } from '#contract/worker.ts';
import { Button } from '#ui/button.tsx';
import { Badge } from '#ui/states.tsx';
import { inColumnOrder } from '#widgets/column-order.ts';
import { PriceButton } from '#widgets/price-button.tsx';
import styles from './market-card.module.scss';
import { columnsFor, type MarketGroup } from './market-groups.ts';

const OUTCOMES_SHOWN_AT_FIRST = 30;

export function MarketCard({
  match,
  name,
  markets,
}: { readonly match: Match } & Omit<MarketGroup, 'key'>): ReactElement {
  const [isOpen, setOpen] = useState(true);

  return (
    <section className={styles.card}>
      <h2>
        <button
          type="button"
          className={styles.toggle}
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          <span className={styles.name}>{name}</span>
          {markets.every(({ Lock }) => Lock === 'display-only') && (
            <Badge>{t('availability.display-only')}</Badge>
          )}
          <ChevronDown size={16} aria-hidden />
        </button>
      </h2>
      {isOpen && markets.map((market) => <Outcomes key={market.ID} match={match} market={market} />)}
    </section>
  );
}

function Outcomes({ match, market }: { readonly match: Match; readonly market: MarketView }): ReactElement {
  const [showsAll, setShowsAll] = useState(false);
  const odds = inColumnOrder(market.odds);
  const isCut = !showsAll && odds.length > OUTCOMES_SHOWN_AT_FIRST;

  return (
    <div className={styles.outcomes} data-market-id={market.ID} data-columns={columnsFor(odds)}>
      {(isCut ? odds.slice(0, OUTCOMES_SHOWN_AT_FIRST) : odds).map((odd) => (
        <PriceButton key={odd.ID} match={match} market={market} odd={odd} variant="wide" />
      ))}
      {isCut && (
        <Button variant="quiet" className={styles.showAll} onClick={() => setShowsAll(true)}>
          {t('match.showAll', { count: odds.length })}
        </Button>
      )}
    </div>
  );
}
