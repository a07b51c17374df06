import type { ReactElement } from 'react';
import { minorOf, showMoney } from '#client/format.ts';
import { t } from '#client/i18n.ts';
import type { Exposure } from '#contract/routes/desk-markets.ts';
import { classes } from '#ui/classes.ts';
import styles from './desk.module.scss';
import type { Column } from './table.tsx';

type Figure = 'Stake' | 'Payout' | 'Liability';

/** Currencies are never added together, so each has its own line. */
export function exposureColumns<Shown extends Figure>(
  ...figures: Shown[]
): Column<{ readonly Exposure: readonly (Exposure & Record<Shown, string>)[] }>[] {
  return [
    {
      label: t('desk.column.Bets'),
      isFigure: true,
      cell: (row) => row.Exposure.map(({ Currency, Bets }) => <div key={Currency}>{Bets}</div>),
    },
    ...figures.map((figure) => ({
      label: t(`desk.column.${figure as Figure}`),
      isFigure: true,
      cell: (row: { readonly Exposure: readonly (Exposure & Record<Shown, string>)[] }): ReactElement[] =>
        row.Exposure.map((each) => (
          <div
            key={each.Currency}
            className={classes(
              figure === 'Liability' && minorOf(each.Liability, each.Currency) > 0n && styles.loss,
            )}
          >
            {showMoney(each[figure], each.Currency)}
          </div>
        )),
    })),
  ];
}
