import { type ReactElement, useRef } from 'react';
import { Redirect } from 'wouter';
import { useEndedMatch } from '#client/ended-match.ts';
import { useFeed } from '#client/feed/feed.ts';
import { localName } from '#client/glossary.ts';
import { t } from '#client/i18n.ts';
import type { Incident, Match } from '#contract/match.ts';
import { isMatchId, resultPath } from '#contract/paths.ts';
import type { MarketView } from '#contract/worker.ts';
import { useSteady } from '#ui/use-steady.ts';
import { PinButton } from '#widgets/follow-buttons.tsx';
import { LoadFailure } from '#widgets/load-failure.tsx';
import { FeedPlaceholder, NotFoundPage, Page } from '#widgets/page.tsx';
import { Breadcrumb } from './breadcrumb.tsx';
import { Markets } from './markets.tsx';
import styles from './match-page.module.scss';
import { Stage, stagePlanOf } from './stage.tsx';

export function MatchPage({ matchId }: { readonly matchId: string }): ReactElement {
  return isMatchId(matchId) ? (
    <MatchView key={matchId} matchId={Number(matchId)} />
  ) : (
    <NotFoundPage subject="match" />
  );
}

function MatchView({ matchId }: { readonly matchId: number }): ReactElement {
  const match = useFeed('match', matchId);
  const markets = useFeed('markets', matchId, 'all');
  const incidents = useFeed('incidents', matchId);

  // Between two lists a match is in none for a moment, but it keeps its markets.
  const hasLeft = useFeed('hasLeftFeed', matchId) === true && (match === null || markets?.length === 0);
  const result = useEndedMatch(matchId, hasLeft);
  if (hasLeft && result.data) return <Redirect to={resultPath(result.data)} replace />;
  if (hasLeft && result.data === null) return <NotFoundPage subject="match" />;

  return (
    <Page name="match" title={match ? localName(match.Name) : t('site.loading')}>
      {match && <MatchBody key={String(incidents === undefined)} {...{ match, markets, incidents }} />}
      {!match && (result.isError ? <LoadFailure onRetry={result.refetch} /> : <FeedPlaceholder />)}
    </Page>
  );
}

interface MatchBodyProps {
  readonly match: Match;
  readonly markets: readonly MarketView[] | undefined;
  readonly incidents: readonly Incident[] | undefined;
}

/** Keeps its shape while it is handled. It is mounted anew when the incidents, and so all markets, have come. */
function MatchBody({ match, markets, incidents = [] }: MatchBodyProps): ReactElement {
  const body = useRef<HTMLDivElement>(null);
  const steadyMarkets = useSteady(markets, body) ?? markets;
  const evenLineIds = useSteady(useFeed('evenLines', match.ID), body);
  const plan = useSteady(stagePlanOf(match, incidents), body);

  return (
    <div ref={body} className={styles.body}>
      <div className={styles.bar}>
        <Breadcrumb match={match} />
        <PinButton match={match} />
      </div>
      <Stage {...{ match, incidents, plan }} />
      {steadyMarkets ? (
        <Markets match={match} markets={steadyMarkets} evenLineIds={evenLineIds} />
      ) : (
        <FeedPlaceholder />
      )}
    </div>
  );
}
