import { ChevronLeft, Hourglass } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import { Link } from 'wouter';
import { useFeed } from '#client/feed/feed.ts';
import { t } from '#client/i18n.ts';
import { PATHS } from '#client/paths.ts';
import { type Match, MatchType } from '#contract/match.ts';
import type { MarketView } from '#contract/worker.ts';
import { EmptyState } from '#ui/states.tsx';
import { FeedPlaceholder, NotFoundPage, Page, SourceNote } from '#widgets/page.tsx';
import { MarketCard } from './market-card.tsx';
import { groupMarkets } from './market-groups.ts';
import styles from './match-page.module.scss';
import { Scoreboard } from './scoreboard.tsx';

export function MatchPage({ matchId }: { readonly matchId: string }): ReactElement {
  return /^[1-9]\d{0,14}$/.test(matchId) ? (
    <MatchView key={matchId} matchId={Number(matchId)} />
  ) : (
    <NotFoundPage subject="match" />
  );
}

function MatchView({ matchId }: { readonly matchId: number }): ReactElement {
  const match = useFeed('match', matchId);
  const markets = useFeed('markets', matchId, 'all');
  if (match === null) return <NotFoundPage subject="match" />;

  const section = match?.Type === MatchType.PREMATCH ? 'prematch' : 'live';

  return (
    <Page name="match" title={match?.Name ?? t('site.loading')}>
      <div className={styles.top}>
        <Link href={section === 'live' ? PATHS.live : PATHS.sport} className={styles.back}>
          <ChevronLeft size={18} aria-hidden />
          {t(`overview.${section}.title`)}
        </Link>
        <SourceNote />
      </div>
      {match && <Scoreboard match={match} marketCount={markets?.length ?? 0} />}
      {match && markets ? <Markets match={match} markets={markets} /> : <FeedPlaceholder />}
    </Page>
  );
}

function Markets({
  match,
  markets,
}: {
  readonly match: Match;
  readonly markets: readonly MarketView[];
}): ReactElement {
  const groups = useMemo(() => groupMarkets(match, markets), [match, markets]);
  if (groups.length === 0)
    return <EmptyState icon={Hourglass} title={t(match.IsFinished ? 'match.over' : 'match.noMarkets')} />;

  return (
    <div className={styles.markets}>
      {groups.map(({ key, name, markets }) => (
        <MarketCard key={key} name={name} match={match} markets={markets} />
      ))}
    </div>
  );
}
