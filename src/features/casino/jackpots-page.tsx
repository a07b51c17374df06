import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Gem, Trophy } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useShowDate } from '#client/dates.ts';
import { showMoney } from '#client/format.ts';
import { localName } from '#client/glossary.ts';
import { load } from '#client/http.ts';
import { t } from '#client/i18n.ts';
import type { HouseJackpot, JackpotWin } from '#contract/casino.ts';
import { EmptyState } from '#ui/states.tsx';
import { Loaded } from '#widgets/loaded.tsx';
import { Page, PageHeading } from '#widgets/page.tsx';
import { Pager } from '#widgets/pager.tsx';
import { HouseAmount } from './jackpot-amount.tsx';
import { ProviderJackpots } from './jackpot-strip.tsx';
import styles from './jackpots.module.scss';
import { type HousePots, useHouseJackpots, usePollMs } from './use-jackpots.ts';

const PAGE_SIZE = 10;

export function JackpotsPage(): ReactElement {
  return (
    <Page name="mystery-jackpots" title={t('jackpots.title')}>
      <PageHeading title={t('jackpots.title')} />
      <Loaded query={useHouseJackpots()}>{(pots) => <Pots {...pots} />}</Loaded>
      <section className={styles.section}>
        <h2>{t('jackpots.winnings.title')}</h2>
        <Winnings />
      </section>
      <ProviderJackpots />
    </Page>
  );
}

function Pots({ colossus, mysteries }: HousePots): ReactElement {
  const all = [colossus ?? [], mysteries].flat();
  if (all.length === 0) return <EmptyState icon={Gem} title={t('jackpots.none')} />;

  return (
    <>
      {colossus && (
        <div className={styles.colossus}>
          <Gem size={40} strokeWidth={1.5} aria-hidden />
          <Pot jackpot={colossus} />
        </div>
      )}
      <ul className={styles.cards}>
        {mysteries.map((jackpot) => (
          <li key={jackpot.Id}>
            <Pot jackpot={jackpot} />
          </li>
        ))}
      </ul>
      <p className={styles.rules}>{t('jackpots.rules')}</p>
      <details className={styles.proof}>
        <summary>{t('jackpots.commitments')}</summary>
        <p>{t('jackpots.fairness')}</p>
        <dl>
          {all.map(({ Id, Name, Commitment }) => (
            <Hash key={Id} label={localName(Name)} value={Commitment} />
          ))}
        </dl>
      </details>
    </>
  );
}

function Pot({ jackpot }: { readonly jackpot: HouseJackpot }): ReactElement {
  return (
    <>
      <h2 className={styles.name}>{localName(jackpot.Name)}</h2>
      <HouseAmount jackpot={jackpot} />
      <p>{t('jackpots.dropsBy', { amount: showMoney(jackpot.MustDropBy, jackpot.Currency) })}</p>
    </>
  );
}

function Hash({ label, value }: { readonly label: string; readonly value: string }): ReactElement {
  return (
    <>
      <dt>{label}</dt>
      <dd>
        <code>{value}</code>
      </dd>
    </>
  );
}

function Winnings(): ReactElement {
  const [page, setPage] = useState(1);
  const winnings = useQuery({
    queryKey: ['jackpots', 'winnings', page],
    queryFn: () => load('GET /api/mysteryjackpots/winnings', { Page: page, PageSize: PAGE_SIZE }),
    placeholderData: keepPreviousData,
    staleTime: 0,
    refetchInterval: usePollMs(),
  });

  return (
    <Loaded query={winnings}>
      {(answer) =>
        answer.TotalRecords === 0 ? (
          <EmptyState icon={Trophy} title={t('jackpots.winnings.none')} />
        ) : (
          <>
            <table className={styles.table}>
              <thead>
                <tr>
                  {(['jackpot', 'player', 'amount'] as const).map((column) => (
                    <th key={column} scope="col">
                      {t(`jackpots.winnings.${column}`)}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {answer.Winnings.map((win) => (
                  <WinRow key={win.Id} win={win} />
                ))}
              </tbody>
            </table>
            <Pager of={answer} onChange={setPage} />
          </>
        )
      }
    </Loaded>
  );
}

function WinRow({ win }: { readonly win: JackpotWin }): ReactElement {
  const showDate = useShowDate();

  return (
    <tr>
      <td>
        <details className={styles.proof}>
          <summary>
            <b>{localName(win.Name)}</b> <small>{showDate(win.Date, 'moment')}</small>
          </summary>
          <dl>
            <Hash label={t('jackpots.winnings.commitment')} value={win.Commitment} />
            <Hash label={t('jackpots.winnings.proof')} value={win.Proof} />
          </dl>
        </details>
      </td>
      <td>
        {win.UserName} <small>{localName(win.GameTitle)}</small>
      </td>
      <td>{showMoney(win.Amount, win.Currency)}</td>
    </tr>
  );
}
