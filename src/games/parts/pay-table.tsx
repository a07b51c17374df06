import type { ReactElement, ReactNode } from 'react';
import styles from './pay-table.module.scss';

interface PayTableProps {
  readonly headings: readonly string[];
  readonly rows: readonly {
    readonly name: string;
    readonly icon?: ReactNode;
    readonly cells: readonly string[];
  }[];
}

/** For a game's rules. The first heading is that of the rows' names. */
export function PayTable({ headings, rows }: PayTableProps): ReactElement {
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, icon, cells }) => (
          <tr key={name}>
            <th scope="row">
              {icon}
              {name}
            </th>
            {cells.map((cell, column) => (
              <td key={headings[column + 1]}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
