import { useInfiniteQuery } from '@tanstack/react-query';
import { Ticket as TicketIcon, UserRound } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { load } from '#client/http.ts';
import { t } from '#client/i18n.ts';
import { openOverlay } from '#client/overlays.ts';
import { ACCOUNT } from '#client/query-client.ts';
import { useUser } from '#client/session.ts';
import type { TicketFilter } from '#contract/routes/tickets.ts';
import { Button } from '#ui/button.tsx';
import { Choice } from '#ui/choice.tsx';
import { EmptyState, Skeleton } from '#ui/states.tsx';
import { LoadFailure } from '#widgets/load-failure.tsx';
import { TicketCard } from '#widgets/ticket-card.tsx';
import { decisionPolling } from '#widgets/ticket-standing.ts';
import styles from './bets.module.scss';
import { Cashout } from './cashout.tsx';
import { ReuseButton } from './reuse-button.tsx';

/** With several filters, the player chooses between them. */
export function TicketPanel({
  filters,
}: {
  readonly filters: readonly [TicketFilter, ...TicketFilter[]];
}): ReactElement {
  const user = useUser();
  const [filter, setFilter] = useState(filters[0]);

  if (user === null) {
    return (
      <EmptyState icon={UserRound} title={t('bets.signedOut.title')} text={t('bets.signedOut.text')}>
        <Button variant="primary" onClick={() => openOverlay('sign-in')}>
          {t('account.signIn')}
        </Button>
      </EmptyState>
    );
  }

  return (
    <div className={styles.panel}>
      {filters.length > 1 && (
        <Choice
          label={t('bets.show')}
          isLabelHidden
          options={filters.map((value) => ({ value, label: t(`bets.filter.${value}`) }))}
          value={filter}
          onChange={setFilter}
        />
      )}
      {user ? <TicketList filter={filter} /> : <Skeleton label={t('site.loading')} rows={3} />}
    </div>
  );
}

function TicketList({ filter }: { readonly filter: TicketFilter }): ReactElement {
  const list = useInfiniteQuery({
    queryKey: [ACCOUNT, 'bets', 'list', filter],
    queryFn: ({ pageParam }) => load('GET /api/bets/list', { Filter: filter, Page: pageParam }),
    initialPageParam: 1,
    getNextPageParam: ({ Page, PageSize, TotalRecords }) =>
      Page * PageSize < TotalRecords ? Page + 1 : null,
    refetchInterval: ({ state }) => decisionPolling(state.data?.pages.flatMap((page) => page.Items)),
  });
  if (!list.data)
    return list.isError ? (
      <LoadFailure onRetry={list.refetch} />
    ) : (
      <Skeleton label={t('site.loading')} rows={3} />
    );

  // A bet placed between two pages' requests pushes one ticket onto both.
  const tickets = new Map(
    list.data.pages.flatMap((page) => page.Items.map((ticket) => [ticket.Id, ticket] as const)),
  );
  if (tickets.size === 0) {
    return (
      <EmptyState
        icon={TicketIcon}
        title={t(filter === 'open' ? 'bets.noneOpen' : 'bets.none')}
        text={t('bets.noneHint')}
      />
    );
  }

  return (
    <>
      {[...tickets.values()].map((ticket) => (
        <TicketCard key={ticket.Id} ticket={ticket}>
          {ticket.SettledAt === null && <Cashout ticket={ticket} />}
          <ReuseButton ticket={ticket} />
        </TicketCard>
      ))}
      {list.hasNextPage && (
        <Button disabled={list.isFetchingNextPage} onClick={() => list.fetchNextPage()}>
          {t('bets.more')}
        </Button>
      )}
    </>
  );
}
