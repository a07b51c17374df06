import type { ReactElement } from 'react';
import { t } from '#client/i18n.ts';
import type { ResultTournament } from '#contract/routes/results.ts';
import { Button } from '#ui/button.tsx';
import { Skeleton } from '#ui/states.tsx';
import { LoadFailure } from '#widgets/load-failure.tsx';
import { type DayRequest, MATCHES_PER_PAGE, useTournamentResults } from './queries.ts';
import styles from './result-row.module.scss';
import { ResultRow } from './result-row.tsx';

interface TournamentResultsProps {
  readonly tournament: ResultTournament;
  readonly request: DayRequest;
}

export function TournamentResults({ tournament, request }: TournamentResultsProps): ReactElement {
  const query = useTournamentResults(tournament.Tournament.ID, request);
  const { data, isFetchingNextPage, isFetchNextPageError, fetchNextPage } = query;

  if (!data) {
    return query.isError ? (
      <LoadFailure onRetry={query.refetch} />
    ) : (
      <Skeleton label={t('site.loading')} rows={Math.min(tournament.MatchesCount, MATCHES_PER_PAGE)} />
    );
  }

  return (
    <>
      <ul>
        {data.map((result) => (
          <li key={result.Match.ID}>
            <ResultRow result={result} />
          </li>
        ))}
      </ul>
      {isFetchNextPageError && !isFetchingNextPage ? (
        <LoadFailure onRetry={fetchNextPage} />
      ) : (
        query.hasNextPage && (
          <Button
            variant="quiet"
            className={styles.more}
            onClick={() => fetchNextPage({ cancelRefetch: false })}
          >
            {t(isFetchingNextPage ? 'site.loading' : 'results.showMore')}
          </Button>
        )
      )}
    </>
  );
}
