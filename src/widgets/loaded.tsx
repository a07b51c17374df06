import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { t } from '#client/i18n.ts';
import { Skeleton } from '#ui/states.tsx';
import { LoadFailure } from './load-failure.tsx';

interface LoadedProps<Data> {
  readonly query: UseQueryResult<Data>;
  readonly children: (data: Data) => ReactNode;
}

/** A query's data, or its loading or failed state. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);

  return query.isError ? (
    <LoadFailure onRetry={query.refetch} />
  ) : (
    <Skeleton label={t('site.loading')} rows={3} />
  );
}
