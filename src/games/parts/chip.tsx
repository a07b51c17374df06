import type { ReactElement } from 'react';
import { STAKE_UNIT } from '#core/games/stakes.ts';
import type { Currency } from '#core/money.ts';
import { showBriefly } from '#games/frame/money.ts';
import { classes } from '#ui/classes.ts';
import styles from './betting.module.scss';

/** In stake units: from 0.10 to 100 in euros. */
export const CHIP_UNITS = [1n, 5n, 10n, 50n, 250n, 1000n] as const;
const COLOURS = ['#77839a', '#d9822b', '#2673dd', '#d8344a', '#1a9e5f', '#7b45d6'];

interface ChipProps {
  readonly amount: bigint;
  readonly currency: Currency;
  readonly className?: string;
}

/** A pile has the colour of the largest chip that fits in it. */
export function Chip({ amount, currency, className }: ChipProps): ReactElement {
  const colour = COLOURS[CHIP_UNITS.findLastIndex((units) => units * STAKE_UNIT[currency] <= amount)];
  const label = showBriefly(amount, currency);

  return (
    <svg viewBox="-24 -24 48 48" className={classes(styles.chip, className)} aria-hidden>
      <circle r="23.5" fill={colour ?? COLOURS[0]} stroke="#0006" />
      <circle r="20.5" fill="none" stroke="#fff" strokeWidth="5" pathLength="24" strokeDasharray="1.2 1.8" />
      <circle r="16" fill="#fbf8f0" stroke="#0003" />
      <text
        y="0.36em"
        textAnchor="middle"
        fontSize={Math.min(18, 50 / label.length)}
        fontWeight="800"
        fill="#161b24"
      >
        {label}
      </text>
    </svg>
  );
}
