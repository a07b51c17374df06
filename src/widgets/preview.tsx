import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { t } from '#client/i18n.ts';
import type { Match } from '#contract/match.ts';
import { matchPath } from '#contract/paths.ts';
import type { MarketView } from '#contract/worker.ts';
import { type MainKind, mainKindOf } from '#feed/market-lines.ts';
import { inColumnOrder } from './column-order.ts';
import styles from './preview.module.scss';
import { PriceButton } from './price-button.tsx';

const MAX_ODDS: Record<MainKind, number> = { winner: 3, handicap: 2, total: 2 };

/** The market for a list's column. Where a match has no winner market, any short one takes that place. */
export function previewMarket(markets: readonly MarketView[], kind: MainKind): MarketView | undefined {
  const fitting = markets.filter(({ odds }) => odds.length > 0 && odds.length <= MAX_ODDS[kind]);
  const ofKind = fitting.filter((market) => mainKindOf(market) === kind);
  const candidates =
    ofKind.length > 0 || kind !== 'winner' ? ofKind : fitting.filter((market) => !mainKindOf(market));

  return (
    candidates.find(({ Status }) => Status !== 'closed') ?? (kind === 'winner' ? candidates[0] : undefined)
  );
}

export function PriceRow({
  match,
  market,
}: {
  readonly match: Match;
  readonly market: MarketView;
}): ReactElement {
  return (
    <div className={styles.prices}>
      {inColumnOrder(market.odds).map((odd) => (
        <PriceButton key={odd.ID} match={match} market={market} odd={odd} variant="compact" />
      ))}
    </div>
  );
}

/** The main market's prices, or the way to them where they do not fit. */
export function MainPrices({
  match,
  markets,
}: {
  readonly match: Match;
  readonly markets: readonly MarketView[] | undefined;
}): ReactElement {
  const market = markets && previewMarket(markets, 'winner');
  if (market) return <PriceRow match={match} market={market} />;

  return (
    <div className={styles.prices}>
      {markets && (
        <Link href={matchPath(match)} className={styles.showMore}>
          {t('match.showMore')}
          <ChevronRight size={16} aria-hidden />
        </Link>
      )}
    </div>
  );
}
