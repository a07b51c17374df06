import type { ReactElement } from 'react';
import { showAmount } from '#client/format.ts';
import type { Jackpot } from '#contract/casino.ts';
import styles from './jackpots.module.scss';
import { useIsSlowMode } from './saved.ts';
import { useLiveAmount } from './use-jackpots.ts';

export function JackpotAmount({ jackpot }: { readonly jackpot: Jackpot }): ReactElement {
  return (
    <strong className={styles.amount} data-jackpot={jackpot.Id}>
      {showAmount(jackpot.Amount, jackpot.Currency)} <small>{jackpot.Currency}</small>
    </strong>
  );
}

/** It follows the hub, except on a slow connection. */
export function HouseAmount({ jackpot }: { readonly jackpot: Jackpot }): ReactElement {
  return useIsSlowMode() ? <JackpotAmount jackpot={jackpot} /> : <LiveAmount jackpot={jackpot} />;
}

function LiveAmount({ jackpot }: { readonly jackpot: Jackpot }): ReactElement {
  return <JackpotAmount jackpot={{ ...jackpot, Amount: useLiveAmount(jackpot) }} />;
}
