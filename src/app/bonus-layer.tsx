import { type ReactElement, useEffect } from 'react';
import {
  claimErrorStore,
  closeBonusDialogs,
  isClaimOpenStore,
  isLoyaltyOpenStore,
} from '#client/bonus-dialogs.ts';
import { depositCodeStore } from '#client/bonuses.ts';
import { lazyPart } from '#client/lazy-part.tsx';
import { useUser } from '#client/session.ts';
import { useStore } from '#client/store.ts';
import { Later } from './later.tsx';

const ClaimDialogs = lazyPart(
  async () => (await import('#features/bonuses/claim-dialogs.tsx')).ClaimDialogs,
  'bonuses',
  'betting',
  'form',
);
const LoyaltyDialog = lazyPart(
  async () => (await import('#features/loyalty/loyalty-dialog.tsx')).LoyaltyDialog,
  'loyalty',
  'bonuses',
);

/** The claim and loyalty modals. They end with the session. */
export function BonusLayer(): ReactElement | null {
  const userId = useUser()?.ID;
  const isClaimOpen = useStore(isClaimOpenStore);
  const hasClaimError = useStore(claimErrorStore, Boolean);
  const isLoyaltyOpen = useStore(isLoyaltyOpenStore);

  useEffect(() => {
    if (userId === undefined) return undefined;

    return () => {
      closeBonusDialogs();
      depositCodeStore.set('');
    };
  }, [userId]);

  if (!isLoyaltyOpen && !isClaimOpen && !hasClaimError) return null;

  return (
    <Later onClose={closeBonusDialogs}>
      {isLoyaltyOpen && <LoyaltyDialog />}
      {(isClaimOpen || hasClaimError) && <ClaimDialogs />}
    </Later>
  );
}
