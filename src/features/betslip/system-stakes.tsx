import type { ReactElement } from 'react';
import { t } from '#client/i18n.ts';
import { namedCovers } from '#core/named-covers.ts';
import { systemSizes } from '#core/system.ts';
import styles from './betslip.module.scss';
import { StakeRow } from './stake-input.tsx';
import type { QuotedSlip } from './use-slip-quote.ts';

export function SystemStakes({ quote }: { readonly quote: QuotedSlip }): ReactElement {
  const { legs } = quote.draft;
  const sizes = systemSizes(legs);
  const bankers = legs.length - sizes.length;

  return (
    <div className={styles.selections}>
      {sizes.map(({ size, lineCount }) => (
        <StakeRow
          key={size}
          quote={quote}
          fields={[`system:${size}`]}
          label={t(bankers > 0 ? 'slip.systemSizeWithBankers' : 'slip.systemSize', {
            size,
            of: sizes.length,
            count: bankers,
          })}
          detail={t('lines.count', { count: lineCount })}
        />
      ))}
      {namedCovers(legs).map(({ name, sizes: covered, lineCount }) => (
        <StakeRow
          key={name}
          quote={quote}
          fields={covered.map((size) => `system:${size}` as const)}
          label={name}
          detail={t('lines.count', { count: lineCount })}
        />
      ))}
    </div>
  );
}
