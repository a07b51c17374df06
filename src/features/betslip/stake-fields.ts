import { createContext } from 'react';
import type { PageSlip } from '#client/slip-store.ts';
import type { StakeField } from '#core/slip.ts';
import { countNonBankers } from '#core/system.ts';

/** Told which stakes an input edits when it gets the focus, so that quick stakes go to the same ones. */
export const FocusedStakeContext = createContext<(fields: readonly StakeField[]) => void>(() => {});

/** The stakes that the open tab is mainly about. */
export function mainStakeFields(slip: PageSlip): StakeField[] {
  if (slip.tab === 'single') return slip.selections.map(({ oddId }) => `single:${oddId}` as const);

  return [slip.tab === 'system' ? `system:${mainSystemSize(slip)}` : slip.tab];
}

/** The size that allows one miss. */
export function mainSystemSize({ selections }: PageSlip): number {
  return Math.max(1, countNonBankers(selections) - 1);
}

/** Amount fields outside the form name it, so that Enter in any of them places the bet. */
export const SLIP_FORM_ID = 'slip-form';
