import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useRef } from 'react';
import { Redirect } from 'wouter';
import { useFeed } from '#client/feed/feed.ts';
import { call } from '#client/http.ts';
import { language, t } from '#client/i18n.ts';
import { resultPath } from '#client/paths.ts';
import type { Incident, Match } from '#contract/match.ts';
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
  return /^[1-9]\d{0,14}$/.test(matchId) ? (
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
  const result = useQuery({
    queryKey: ['result-path', matchId],
    queryFn: () => findResultPath(matchId),
    enabled: hasLeft,
  });
  if (hasLeft && result.data) return <Redirect to={result.data} replace />;
  if (hasLeft && result.data === null) return <NotFoundPage subject="match" />;

  return (
    <Page name="match" title={match?.Name ?? t('site.loading')}>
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

async function findResultPath(id: number): Promise<string | null> {
  const reply = await call('GET /api/results/preview/byId', { langcode: language, id });
  if (reply.ok) return resultPath(reply.value.Match);
  if (reply.reason.Name === 'NotFound') return null;

  throw new Error(`The result of match ${id} could not be loaded: ${reply.reason.Name}`);
}
