import type { ReactElement } from 'react';
import { t } from '#client/i18n.ts';
import { namedCovers } from '#core/named-covers.ts';
import { countCombinations, countNonBankers, systemSizes } from '#core/system.ts';
import styles from './betslip.module.scss';
import { mainSystemSize } from './stake-fields.ts';
import { StakeRow } from './stake-input.tsx';
import type { QuotedSlip } from './use-slip-quote.ts';

/** The named covers, and every size but the main one, which stands beside Place. */
export function SystemStakes({ quote }: { readonly quote: QuotedSlip }): ReactElement {
  const { legs } = quote.draft;

  return (
    <div className={styles.selections}>
      {systemSizes(legs)
        .filter(({ size }) => size !== mainSystemSize(quote.slip))
        .map(({ size }) => (
          <SystemSizeRow key={size} quote={quote} size={size} />
        ))}
      {namedCovers(legs).map(({ name, sizes, lineCount }) => (
        <StakeRow
          key={name}
          quote={quote}
          fields={sizes.map((size) => `system:${size}` as const)}
          label={name}
          detail={t('lines.count', { count: lineCount })}
        />
      ))}
    </div>
  );
}

export function SystemSizeRow({
  quote,
  size,
}: {
  readonly quote: QuotedSlip;
  readonly size: number;
}): ReactElement {
  const { legs } = quote.draft;
  const of = countNonBankers(legs);
  const bankers = legs.length - of;

  return (
    <StakeRow
      quote={quote}
      fields={[`system:${size}`]}
      label={t(bankers > 0 ? 'slip.systemSizeWithBankers' : 'slip.systemSize', { size, of, count: bankers })}
      detail={t('lines.count', { count: countCombinations(of, size) })}
    />
  );
}
