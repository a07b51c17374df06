import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useShowDate } from '#client/dates.ts';
import { showMoney } from '#client/format.ts';
import { load } from '#client/http.ts';
import { t, translateOr } from '#client/i18n.ts';
import type { Reconciliation } from '#contract/routes/desk.ts';
import { Button } from '#ui/button.tsx';
import { Figure, Figures } from '#ui/figures.tsx';
import { Badge, Message } from '#ui/states.tsx';
import { Loaded } from '#widgets/loaded.tsx';
import styles from './desk.module.scss';
import { DESK_KEY } from './requests.ts';
import { Table } from './table.tsx';

export function LedgerView(): ReactElement {
  const showDate = useShowDate();
  // It reads the whole ledger, so it runs only when the view opens or somebody asks.
  const report = useQuery({
    queryKey: [...DESK_KEY, 'reconciliation'],
    queryFn: () => load('GET /api/desk/reconciliation', {}),
    gcTime: 0,
    retry: false,
    refetchOnWindowFocus: false,
  });

  return (
    <Loaded query={report}>
      {({ CheckedAt, Checks, Accounts }) => {
        const isSound = Checks.every(({ Faults }) => Faults === 0);

        return (
          <>
            <div className={styles.tools}>
              <Message tone={isSound ? 'good' : 'bad'}>
                {t(isSound ? 'desk.ledger.sound' : 'desk.ledger.unsound', {
                  time: showDate(CheckedAt, 'seconds'),
                })}
              </Message>
              <Button isBusy={report.isFetching} onClick={() => report.refetch()}>
                {t('desk.ledger.again')}
              </Button>
            </div>
            {report.isError && <Message tone="bad">{t('desk.outOfDate')}</Message>}
            <div className={styles.panel}>
              <Table
                label={t('desk.section.ledger')}
                rows={Checks}
                keyOf={({ Check }) => Check}
                columns={[
                  { label: t('desk.column.Check'), cell: (check) => <CheckName {...check} /> },
                  { label: t('desk.column.Checked'), isFigure: true, cell: ({ Checked }) => Checked },
                  {
                    label: t('desk.column.State'),
                    isFigure: true,
                    cell: ({ Faults }) => (
                      <Badge tone={Faults > 0 ? 'bad' : 'good'}>
                        {Faults > 0 ? t('desk.ledger.faults', { count: Faults }) : t('desk.ledger.passed')}
                      </Badge>
                    ),
                  },
                ]}
              />
            </div>
            <AccountSums accounts={Accounts} />
          </>
        );
      }}
    </Loaded>
  );
}

function CheckName({ Check, Examples }: Reconciliation['Checks'][number]): ReactElement {
  return (
    <>
      {t(`desk.ledger.check.${Check}`)}
      {Examples.length > 0 && (
        <small>{t(`desk.ledger.examples.${Check}`, { names: Examples.join(', ') })}</small>
      )}
    </>
  );
}

function AccountSums({ accounts }: { readonly accounts: Reconciliation['Accounts'] }): ReactElement {
  const ordered = [...accounts].sort((one, other) => Number(other.IsHouse) - Number(one.IsHouse));

  return (
    <>
      <div className={styles.cases}>
        {[...new Set(accounts.map(({ Currency }) => Currency))].map((currency) => (
          <section key={currency} className={styles.case} aria-label={currency}>
            <h2>{currency}</h2>
            <Figures>
              {ordered
                .filter(({ Currency }) => Currency === currency)
                .map(({ Kind, Balance }) => (
                  <Figure key={Kind} label={translateOr(`desk.ledger.account.${Kind}`, Kind)}>
                    {showMoney(Balance, currency)}
                  </Figure>
                ))}
            </Figures>
          </section>
        ))}
      </div>
      <p className={styles.note}>{t('desk.ledger.signs')}</p>
    </>
  );
}
