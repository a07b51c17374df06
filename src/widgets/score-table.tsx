import type { ReactElement } from 'react';
import { t } from '#client/i18n.ts';
import type { PeriodColumn } from './period-columns.ts';
import styles from './score-table.module.scss';

interface ScoreTableProps {
  readonly columns: readonly PeriodColumn[];
  /** The column that is being played. */
  readonly current: number | null;
  readonly totalLabel: string;
  readonly rows: readonly {
    readonly name: string;
    readonly scores: readonly number[];
    readonly total: number | undefined;
  }[];
}

export function ScoreTable({ columns, current, totalLabel, rows }: ScoreTableProps): ReactElement {
  return (
    <div className={styles.scroller}>
      <table className={styles.table} aria-label={t('matchPage.periodScores')}>
        <thead>
          <tr>
            <td />
            {columns.map(({ label, name }) => (
              <th key={label} scope="col" title={name} aria-label={name}>
                {label}
              </th>
            ))}
            <th scope="col">{totalLabel}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, scores, total }) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {columns.map(({ label }, index) => (
                <td key={label} data-current={index === current || undefined}>
                  {scores[index]}
                </td>
              ))}
              <td>{total}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
