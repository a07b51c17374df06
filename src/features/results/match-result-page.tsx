import { ChevronLeft, SearchX } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link, Redirect } from 'wouter';
import { useFeed } from '#client/feed/feed.ts';
import { localName } from '#client/glossary.ts';
import { t } from '#client/i18n.ts';
import type { Match } from '#contract/match.ts';
import { isMatchId, matchPath, PATHS } from '#contract/paths.ts';
import { isEsport } from '#contract/sport-type.ts';
import { buttonClass } from '#ui/button.tsx';
import { EmptyState, Message, Skeleton } from '#ui/states.tsx';
import { LoadFailure } from '#widgets/load-failure.tsx';
import { FeedPlaceholder, Page } from '#widgets/page.tsx';
import styles from './match-result.module.scss';
import { useMatchResult } from './queries.ts';
import { ResultBoard } from './result-board.tsx';
import { SettledMarkets } from './settled-markets.tsx';

export function MatchResultPage({ matchId }: { readonly matchId: string }): ReactElement {
  return isMatchId(matchId) ? <ResultView key={matchId} id={Number(matchId)} /> : <NoSuchResult />;
}

function ResultView({ id }: { readonly id: number }): ReactElement {
  const { data, isError, isFetchedAfterMount, refetch } = useMatchResult(id);

  if (data) {
    return (
      <Frame match={data.Match}>
        <ResultBoard result={data} marketCount={data.Markets.length} />
        {data.Match.Info.Status !== 'finished' && <Message tone="warning">{t('results.calledOff')}</Message>}
        <SettledMarkets match={data.Match} markets={data.Markets} />
      </Frame>
    );
  }
  if (data === null && isFetchedAfterMount && !isError) return <WithoutResult id={id} />;

  return (
    <Frame>
      {isError ? <LoadFailure onRetry={refetch} /> : <Skeleton label={t('site.loading')} rows={8} />}
    </Frame>
  );
}

/** A match that is still to be decided belongs on its own page. */
function WithoutResult({ id }: { readonly id: number }): ReactElement {
  const match = useFeed('match', id);
  if (match === null) return <NoSuchResult />;

  return match ? (
    <Redirect to={matchPath(match)} replace />
  ) : (
    <Frame>
      <FeedPlaceholder />
    </Frame>
  );
}

function Frame({ match, children }: { readonly match?: Match; readonly children: ReactNode }): ReactElement {
  const back = match && isEsport(match.SportType) ? PATHS.esportResults : PATHS.results;

  return (
    <Page name="match-result" title={match ? localName(match.Name) : t('results.title')}>
      <div className={styles.top}>
        <Link href={back}>
          <ChevronLeft size={18} aria-hidden />
          {t('results.title')}
        </Link>
        <span>{match && `${localName(match.Category.Name)} · ${localName(match.Tournament.Name)}`}</span>
      </div>
      {children}
    </Page>
  );
}

function NoSuchResult(): ReactElement {
  const title = t('results.notFound.title');

  return (
    <Page name="not-found" title={title}>
      <EmptyState icon={SearchX} title={title} text={t('results.notFound.text')}>
        <Link href={PATHS.results} className={buttonClass('primary')}>
          {t('results.showAll')}
        </Link>
      </EmptyState>
    </Page>
  );
}
