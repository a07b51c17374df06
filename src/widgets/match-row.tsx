import { ChevronRight } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { Link } from 'wouter';
import { useFeed } from '#client/feed/feed.ts';
import { t } from '#client/i18n.ts';
import { matchPath } from '#client/paths.ts';
import type { Match } from '#contract/match.ts';
import type { MarketView } from '#contract/worker.ts';
import { Crest } from '#ui/crest.tsx';
import { inColumnOrder } from './column-order.ts';
import { MatchClock } from './match-clock.tsx';
import styles from './match-row.module.scss';
import { PriceButton } from './price-button.tsx';

const MAX_PREVIEW_ODDS = 3;

interface MatchRowProps {
  readonly matchId: number;
  /** How many preview markets there is room for. */
  readonly marketCount: number;
}

export const MatchRow = memo(function MatchRow({ matchId, marketCount }: MatchRowProps): ReactElement {
  const match = useFeed('match', matchId);
  const markets = useFeed('markets', matchId, 'preview');
  if (!match) return <div className={styles.row} />;

  const shown = markets
    ?.filter(({ odds }) => odds.length > 0 && odds.length <= MAX_PREVIEW_ODDS)
    .slice(0, marketCount);

  return (
    <article className={styles.row} data-match-id={matchId} aria-label={match.Name}>
      <Link href={matchPath(match)} className={styles.summary}>
        <span className={styles.status}>
          <MatchClock match={match} />
          <span className={styles.count}>{t('match.marketCount', { count: match.MarketsCount })}</span>
        </span>
        <Competitors match={match} />
      </Link>
      <div className={styles.markets}>
        {shown?.map((market) => (
          <PreviewMarket key={market.ID} match={match} market={market} />
        ))}
        {shown?.length === 0 && (
          <Link href={matchPath(match)} className={styles.showMore}>
            {t('match.showMore')}
            <ChevronRight size={16} aria-hidden />
          </Link>
        )}
      </div>
    </article>
  );
});

function Competitors({ match }: { readonly match: Match }): ReactElement {
  const { HomeTeamName, AwayTeamName, Info } = match;
  if (HomeTeamName === null || AwayTeamName === null)
    return <span className={styles.title}>{match.Name}</span>;

  return (
    <span className={styles.teams}>
      <Team name={HomeTeamName} score={Info.HomeScore} />
      <Team name={AwayTeamName} score={Info.AwayScore} />
    </span>
  );
}

function Team({ name, score }: { readonly name: string; readonly score: number | undefined }): ReactElement {
  return (
    <span className={styles.team}>
      <Crest name={name} />
      <span className={styles.name}>{name}</span>
      <span className={styles.score}>{score}</span>
    </span>
  );
}

function PreviewMarket({
  match,
  market,
}: {
  readonly match: Match;
  readonly market: MarketView;
}): ReactElement {
  return (
    <div className={styles.market}>
      {inColumnOrder(market.odds).map((odd) => (
        <PriceButton key={odd.ID} match={match} market={market} odd={odd} variant="compact" />
      ))}
    </div>
  );
}
