import { memo, type ReactElement } from 'react';
import { useFeed } from '#client/feed/feed.ts';
import { localName } from '#client/glossary.ts';
import type { Match } from '#contract/match.ts';
import type { MarketView } from '#contract/worker.ts';
import { MAIN_KINDS } from '#feed/market-lines.ts';
import { inColumnOrder } from './column-order.ts';
import { CompetitorsInLine } from './competitors.tsx';
import { PinButton } from './follow-buttons.tsx';
import styles from './korean-rows.module.scss';
import { columnHeading } from './market-kind.ts';
import { MatchClock } from './match-clock.tsx';
import { MatchLink } from './match-link.tsx';
import { MainPrices, previewMarket } from './preview.tsx';
import { PriceButton } from './price-button.tsx';

/** A row for each main market, with the sides named in their prices: home on the left, away on the right. */
export const KoreanRows = memo(function KoreanRows({
  matchId,
}: {
  readonly matchId: number;
}): ReactElement | null {
  const match = useFeed('match', matchId);
  const markets = useFeed('markets', matchId, 'preview');
  if (!match) return null;

  return (
    <article className={styles.match} data-match-id={matchId} aria-label={localName(match.Name)}>
      <header className={styles.header}>
        <PinButton match={match} />
        <MatchLink match={match}>
          <MatchClock match={match} />
          <CompetitorsInLine match={match} market={markets && previewMarket(markets, 'winner')} />
        </MatchLink>
      </header>
      {MAIN_KINDS.map((kind) => {
        const market = markets && previewMarket(markets, kind);

        return (
          <div key={kind} className={styles.market} data-market-id={market?.ID}>
            <span className={styles.kind}>{columnHeading(match.SportType, kind)}</span>
            {market ? (
              <Outcomes match={match} market={market} />
            ) : (
              <div className={styles.absent}>
                {kind === 'winner' ? <MainPrices match={match} markets={markets} /> : '–'}
              </div>
            )}
          </div>
        );
      })}
    </article>
  );
});

function Outcomes({ match, market }: { readonly match: Match; readonly market: MarketView }): ReactElement {
  const odds = inColumnOrder(market.odds);

  return (
    <div className={styles.outcomes} data-count={odds.length}>
      {odds.map((odd) => (
        <PriceButton
          key={odd.ID}
          {...{ match, market, odd }}
          variant={odd.Outcome === 'draw' ? 'compact' : 'wide'}
        />
      ))}
    </div>
  );
}
