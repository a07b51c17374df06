import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { Download, History } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { showError } from '#client/dialogs.ts';
import { t } from '#client/i18n.ts';
import { ACCOUNT } from '#client/query-client.ts';
import { useBalance } from '#client/session.ts';
import { useSetting } from '#client/settings.ts';
import { Button } from '#ui/button.tsx';
import { Chips } from '#ui/chips.tsx';
import { EmptyState } from '#ui/states.tsx';
import { Loaded } from '#widgets/loaded.tsx';
import { Pager } from '#widgets/pager.tsx';
import { PaymentCard, paymentPolling } from '#widgets/payment-card.tsx';
import { decisionPolling } from '#widgets/ticket-standing.ts';
import { exportList } from './export.ts';
import { Filters, newFilter, rangeOf } from './filters.tsx';
import styles from './history.module.scss';
import { type HistoryList, LISTS, type ListName, TAB_LISTS } from './lists.ts';
import { type ListPage, type ListQuery, loadList } from './load-list.ts';
import { RoundTable } from './round-table.tsx';
import { EntryTable, type TicketActions, TicketRow } from './rows.tsx';
import { WinLoss } from './totals.tsx';

/** What the hub calls a change to each. */
const TOPICS = { tickets: 'bets', payments: 'payments', entries: 'balance', rounds: 'game-rounds' };

interface HistoryTabProps {
  readonly tab: keyof typeof TAB_LISTS;
  readonly Actions?: TicketActions | undefined;
}

export function HistoryTab({ tab, Actions }: HistoryTabProps): ReactElement {
  const names = TAB_LISTS[tab];
  const [name, setName] = useState<ListName>(names[0]);
  // An open bet must not drop out of sight because it is old.
  const [filter, setFilter] = useState(() => newFilter(tab === 'pendingBets' ? 'all' : 'lastmonth'));
  const range = rangeOf(filter, useSetting('timezone'));

  const list: HistoryList = LISTS[name];
  const { type, sportIds } = filter;
  const query = {
    ...range,
    ...(type && { type }),
    ...(sportIds.length > 0 && { sportTypesIds: sportIds.join() }),
  };

  function choose(next: ListName): void {
    setName(next);
    setFilter({ ...filter, type: '', sportIds: [] });
  }

  return (
    <>
      {names.length > 1 && (
        <Chips label={t('history.lists')}>
          {names.map((each) => (
            <button key={each} type="button" aria-pressed={each === name} onClick={() => choose(each)}>
              {t(`history.list.${each}`)}
            </button>
          ))}
        </Chips>
      )}
      <Filters
        list={list}
        filter={filter}
        isBackwards={!range}
        onChange={(changes) => setFilter({ ...filter, ...changes })}
      />
      {range && list.products && <WinLoss key={name} products={list.products} range={range} />}
      {range && (
        <PagedList key={JSON.stringify([name, query])} name={name} filter={query} Actions={Actions} />
      )}
    </>
  );
}

interface PagedListProps extends Pick<HistoryTabProps, 'Actions'> {
  readonly name: ListName;
  readonly filter: ListQuery;
}

function pollingOf(page: ListPage | undefined): number | false {
  if (page?.shape === 'tickets') return decisionPolling(page.Items);

  return page?.shape === 'payments' && paymentPolling(page.Items);
}

function PagedList({ name, filter, Actions }: PagedListProps): ReactElement {
  const list = LISTS[name];
  const top = useRef<HTMLDivElement>(null);
  const [Page, setPage] = useState(1);
  const balanceVersion = useBalance()?.Version;
  const query = useQuery({
    queryKey: [
      ACCOUNT,
      TOPICS[list.shape],
      'history',
      name,
      filter,
      Page,
      list.shape === 'entries' && balanceVersion,
    ],
    queryFn: () => loadList(list, { ...filter, Page }),
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => pollingOf(state.data),
  });
  const saving = useMutation({
    mutationFn: () => exportList(name, filter),
    onError: () => showError(t('history.exportFailed')),
  });

  function turnTo(next: number): void {
    setPage(next);
    top.current?.scrollIntoView({ block: 'start' });
  }

  return (
    <Loaded query={query}>
      {(page) =>
        page.TotalRecords === 0 ? (
          <EmptyState icon={History} title={t('history.empty')} text={t('history.emptyHint')} />
        ) : (
          <div ref={top} className={styles.list}>
            {page.shape === 'entries' && <EntryTable entries={page.Items} />}
            {page.shape === 'rounds' && <RoundTable rounds={page.Items} />}
            {page.shape === 'payments' &&
              page.Items.map((payment) => <PaymentCard key={payment.Id} payment={payment} />)}
            {page.shape === 'tickets' &&
              page.Items.map((ticket) => <TicketRow key={ticket.Id} ticket={ticket} Actions={Actions} />)}
            <footer>
              <Pager of={page} onChange={turnTo} />
              <Button isBusy={saving.isPending} onClick={() => saving.mutate()}>
                <Download size={16} aria-hidden />
                {t('history.export')}
              </Button>
            </footer>
          </div>
        )
      }
    </Loaded>
  );
}
