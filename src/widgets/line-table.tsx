import type { ReactElement } from 'react';
import { showAmount } from '#client/format.ts';
import { t } from '#client/i18n.ts';
import type { RouteOutput } from '#contract/routes/index.ts';
import type { SelectionTerms } from '#contract/tickets.ts';
import type { Currency } from '#core/money.ts';
import styles from './line-table.module.scss';
import { fullSelectionName } from './names.ts';

interface LineTableProps {
  readonly listing: Omit<RouteOutput<'GET /api/bets/lines'>, 'CashedOut'>;
  readonly legs: readonly SelectionTerms[];
  readonly currency: Currency;
}

/** A bet's lines and adjustments, and the sum that they make. */
export function LineTable({ listing, legs, currency }: LineTableProps): ReactElement {
  const names = legs.map(fullSelectionName);

  return (
    <table className={styles.table}>
      <thead>
        <tr>
          <th scope="col">{t('lines.line')}</th>
          <th scope="col">{t('lines.stake')}</th>
          <th scope="col">{t('lines.return')}</th>
        </tr>
      </thead>
      <tbody>
        {listing.Lines.map(({ Legs, Stake, Return }) => (
          <tr key={Legs.join()}>
            <td>{Legs.map((position) => names[position]).join(' + ')}</td>
            <td>{showAmount(Stake, currency)}</td>
            <td>{showAmount(Return, currency)}</td>
          </tr>
        ))}
        {listing.Adjustments.map(({ Kind, Amount }) => (
          <tr key={Kind}>
            <td colSpan={2}>{t(`lines.adjustment.${Kind}`)}</td>
            <td>{showAmount(Amount, currency)}</td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <td colSpan={2}>{t('lines.total', { currency })}</td>
          <td>{showAmount(listing.Payout, currency)}</td>
        </tr>
      </tfoot>
    </table>
  );
}
