import { createContext } from 'react';
import type { PageSlip } from '#client/slip-store.ts';
import type { StakeField } from '#core/slip.ts';

/** Told which stakes an input edits when it gets the focus, so that quick stakes go to the same ones. */
export const FocusedStakeContext = createContext<(fields: readonly StakeField[]) => void>(() => {});

/** The stakes that the open tab is mainly about. A system's is the size that allows one miss. */
export function mainStakeFields({ tab, selections }: PageSlip): StakeField[] {
  if (tab === 'single') return selections.map(({ oddId }) => `single:${oddId}` as const);
  if (tab !== 'system') return [tab];

  return [`system:${Math.max(1, selections.filter(({ isBanker }) => !isBanker).length - 1)}`];
}
