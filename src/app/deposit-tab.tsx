import type { ReactElement } from 'react';
import { useUser } from '#client/session.ts';
import { DepositTab } from '#features/cashier/deposit-tab.tsx';
import { DepositLimitOffer } from '#features/safer-gambling/deposit-limit-offer.tsx';

export function GuardedDepositTab(): ReactElement {
  const isOnBreak = Boolean(useUser()?.Break);

  return (
    <>
      <DepositLimitOffer />
      {!isOnBreak && <DepositTab />}
    </>
  );
}
