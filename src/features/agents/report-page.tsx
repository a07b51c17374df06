import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { ChartColumn, Download } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { csvLines, saveCsv } from '#client/csv.ts';
import { showAmount, showMoney } from '#client/format.ts';
import { load } from '#client/http.ts';
import { languageTag, t } from '#client/i18n.ts';
import { ACCOUNT } from '#client/query-client.ts';
import { FIGURE_NAMES } from '#contract/agents.ts';
import { isAgentType } from '#contract/roles.ts';
import type { AgentFigures, AgentReport } from '#contract/routes/agents.ts';
import type { Currency } from '#core/money.ts';
import { Button } from '#ui/button.tsx';
import { Select } from '#ui/select.tsx';
import { EmptyState } from '#ui/states.tsx';
import { Loaded } from '#widgets/loaded.tsx';
import { AgentPage, TreePath, typeName } from './agent-page.tsx';
import styles from './agents.module.scss';
import { DayChart } from './day-chart.tsx';

const YEARS_SHOWN = 5;
const HEADLINES = ['Turnover', 'Net', 'Commission', 'Earnings'] as const;

const monthNames = new Intl.DateTimeFormat(languageTag, { month: 'long', timeZone: 'UTC' });
const MONTHS = Array.from({ length: 12 }, (_, index) => ({
  value: index + 1,
  label: monthNames.format(Date.UTC(2000, index)),
}));

interface Wanted {
  readonly Year: number;
  readonly Month: number;
  readonly Currency?: Currency;
  readonly AgentId?: number;
}

export function AgentReportPage(): ReactElement {
  return <AgentPage view="reports">{() => <Report />}</AgentPage>;
}

function Report(): ReactElement {
  const now = new Date();
  const [wanted, setWanted] = useState<Wanted>({ Year: now.getUTCFullYear(), Month: now.getUTCMonth() + 1 });
  const query = useQuery({
    queryKey: [ACCOUNT, 'agent', 'report', wanted],
    queryFn: () => load('GET /api/agent/report', wanted),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });
  const change = (changes: Partial<Wanted>): void => setWanted({ ...wanted, ...changes });
  const years = Array.from({ length: YEARS_SHOWN }, (_, back) => now.getUTCFullYear() - back);

  return (
    <Loaded query={query}>
      {(report) => (
        <>
          <div className={styles.filters}>
            <Select
              label={t('agents.month')}
              options={MONTHS}
              value={wanted.Month}
              onChange={(Month) => change({ Month })}
            />
            <Select
              label={t('agents.year')}
              options={years.map((value) => ({ value, label: String(value) }))}
              value={wanted.Year}
              onChange={(Year) => change({ Year })}
            />
            <Select
              label={t('field.Currency')}
              options={report.Currencies.map((value) => ({ value, label: value }))}
              value={report.Currency}
              onChange={(Currency) => change({ Currency })}
            />
            <Button
              disabled={query.isPlaceholderData || report.Rows.length === 0}
              onClick={() => exportReport(report, wanted)}
            >
              <Download size={16} aria-hidden />
              {t('agents.export')}
            </Button>
          </div>
          <TreePath path={report.Path} onChoose={(AgentId) => change({ AgentId })} />
          {report.Rows.length === 0 ? (
            <EmptyState icon={ChartColumn} title={t('agents.noPlay')} text={t('agents.noPlayHint')} />
          ) : (
            <>
              <section className={styles.panel} aria-label={t('agents.total')}>
                <dl className={styles.tiles}>
                  {HEADLINES.map((name) => (
                    <div key={name}>
                      <dt>{t(`agents.figure.${name}`)}</dt>
                      <dd>{showMoney(report.Total[name], report.Currency)}</dd>
                    </div>
                  ))}
                </dl>
                <DayChart report={report} />
              </section>
              <ReportTable report={report} onOpen={(AgentId) => change({ AgentId })} />
            </>
          )}
          <p className={styles.note}>{t('agents.formulas')}</p>
        </>
      )}
    </Loaded>
  );
}

function ReportTable({
  report,
  onOpen,
}: {
  readonly report: AgentReport;
  readonly onOpen: (agentId: number) => void;
}): ReactElement {
  const cells = (figures: AgentFigures): ReactElement[] =>
    FIGURE_NAMES.map((name) => <td key={name}>{showAmount(figures[name], report.Currency)}</td>);

  return (
    <section className={styles.table} aria-label={t('agents.reports')}>
      <table>
        <thead>
          <tr>
            <th>{t('agents.account')}</th>
            {FIGURE_NAMES.map((name) => (
              <th key={name}>{t(`agents.figure.${name}`)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {report.Rows.map((row) => (
            <tr key={row.Id}>
              <th scope="row">
                {isAgentType(row.UserType) ? (
                  <button type="button" onClick={() => onOpen(row.Id)}>
                    {row.UserName}
                  </button>
                ) : (
                  row.UserName
                )}
              </th>
              {cells(row)}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{t('agents.total')}</th>
            {cells(report.Total)}
          </tr>
        </tfoot>
      </table>
    </section>
  );
}

function exportReport({ Rows, Total, Currency }: AgentReport, { Year, Month }: Wanted): void {
  const figuresOf = (figures: AgentFigures): string[] => FIGURE_NAMES.map((name) => figures[name]);
  const lines = csvLines([
    [
      t('agents.account'),
      t('agents.typeLabel'),
      t('field.Currency'),
      ...FIGURE_NAMES.map((name) => t(`agents.figure.${name}`)),
    ],
    ...Rows.map((row) => [row.UserName, typeName(row.UserType), Currency, ...figuresOf(row)]),
    [t('agents.total'), '', Currency, ...figuresOf(Total)],
  ]);

  saveCsv(`agent-report-${Year}-${String(Month).padStart(2, '0')}`, [lines]);
}
