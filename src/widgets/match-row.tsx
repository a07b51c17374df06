import { type ComponentType, memo, type ReactElement } from 'react';
import { useFeed } from '#client/feed/feed.ts';
import { localName } from '#client/glossary.ts';
import { t } from '#client/i18n.ts';
import type { MainKind } from '#feed/market-lines.ts';
import { Competitors, CompetitorsInLine, type CompetitorsProps } from './competitors.tsx';
import { PinButton } from './follow-buttons.tsx';
import { MatchClock } from './match-clock.tsx';
import { MatchLink } from './match-link.tsx';
import styles from './match-row.module.scss';
import { MainPrices, PriceRow, previewMarket } from './preview.tsx';

export interface ListItemProps {
  readonly matchId: number;
  /** The markets that there is room for. */
  readonly kinds: readonly MainKind[];
}

export const DoubleLineRow = rowWith(Competitors);
export const SingleLineRow = rowWith(CompetitorsInLine);

function rowWith(Names: ComponentType<CompetitorsProps>): ComponentType<ListItemProps> {
  return memo(function MatchRow({ matchId, kinds }: ListItemProps): ReactElement | null {
    const match = useFeed('match', matchId);
    const markets = useFeed('markets', matchId, 'preview');
    if (!match) return null;

    return (
      <article className={styles.row} data-match-id={matchId} aria-label={localName(match.Name)}>
        <PinButton match={match} />
        <MatchLink match={match} className={styles.summary}>
          <span className={styles.status}>
            <MatchClock match={match} />
            <small>{t('match.marketCount', { count: match.MarketsCount })}</small>
          </span>
          <Names match={match} market={markets && previewMarket(markets, 'winner')} />
        </MatchLink>
        {kinds.slice(0, match.HomeTeamName === null ? 1 : undefined).map((kind) => {
          const market = markets && previewMarket(markets, kind);

          return (
            <div key={kind} className={styles.column} data-kind={kind}>
              {kind === 'winner' ? (
                <MainPrices match={match} markets={markets} />
              ) : (
                market && <PriceRow match={match} market={market} />
              )}
            </div>
          );
        })}
      </article>
    );
  });
}
