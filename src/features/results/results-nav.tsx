import type { ReactElement } from 'react';
import { t } from '#client/i18n.ts';
import { Skeleton } from '#ui/states.tsx';
import { LoadFailure } from '#widgets/load-failure.tsx';
import { branchesOf } from './branches.ts';
import { NarrowingLink } from './narrowing-link.tsx';
import { useTournaments } from './queries.ts';
import styles from './results-nav.module.scss';

/** The sidebar's Results tab. Its sports and counts are those of the day that the page shows. */
export function ResultsNav(): ReactElement {
  const { data, isError, refetch } = useTournaments();
  const sports = branchesOf(data?.Tournaments ?? [], 'SportType');

  return (
    <>
      <div className={styles.section}>
        <NarrowingLink narrowing="all" label={t('results.sports')} />
        <NarrowingLink narrowing="favorites" />
        <NarrowingLink narrowing="outrights" />
      </div>

      {sports.length > 0 && (
        <div className={styles.section}>
          {sports.map(({ SportType, count }) => (
            <NarrowingLink key={SportType.ID} narrowing={SportType} count={count} />
          ))}
        </div>
      )}
      {!data &&
        (isError ? <LoadFailure onRetry={refetch} /> : <Skeleton label={t('site.loading')} rows={4} />)}
    </>
  );
}
