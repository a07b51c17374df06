import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { t } from '#client/i18n.ts';
import { Button } from '#ui/button.tsx';
import { Message, Skeleton } from '#ui/states.tsx';

interface ListedProps<Item> {
  readonly query: UseQueryResult<Item[]>;
  readonly children: (items: Item[]) => ReactNode;
}

/** A list that fails to load is emptied, since its old figures may be wrong, and shows the server's words. */
export function Listed<Item>({ query, children }: ListedProps<Item>): ReactNode {
  if (!query.isError)
    return query.data ? children(query.data) : <Skeleton label={t('site.loading')} rows={1} />;

  return (
    <>
      <Message tone="bad">{query.error.message || t('bonus.listFailed')}</Message>
      <Button onClick={() => query.refetch()}>{t('failure.retry')}</Button>
    </>
  );
}
