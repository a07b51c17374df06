import { type ReactElement, useEffect } from 'react';
import { closeAccount } from '#client/account-modal.ts';
import { promptStore } from '#client/dialogs.ts';
import { lazyPart } from '#client/lazy-part.tsx';
import { closeOverlay, useIsOverlayOpen } from '#client/overlays.ts';
import { useUser } from '#client/session.ts';
import { useStore } from '#client/store.ts';
import { Guarded } from '#widgets/guarded.tsx';
import { BonusLayer } from './bonus-layer.tsx';
import { GenericDialogs } from './generic-dialogs.tsx';
import { Later } from './later.tsx';
import { PaymentLayer } from './payment-layer.tsx';

const AccountModal = lazyPart(
  async () => (await import('./account-modal.tsx')).AccountModal,
  'account',
  'form',
);
const AccessDialog = lazyPart(
  async () => (await import('#features/account/access.tsx')).AccessDialog,
  'account',
  'form',
);
const PromptDialog = lazyPart(async () => (await import('./prompts.tsx')).PromptDialog, 'account');
const RealityCheck = lazyPart(
  async () => (await import('#features/safer-gambling/reality-check.tsx')).RealityCheck,
  'account',
);

/** The dialogs that any page may open. */
export function AccountLayer(): ReactElement {
  const user = useUser();
  const prompt = useStore(promptStore);
  const isAccountOpen = useIsOverlayOpen('account');

  return (
    <>
      <Access overlay="sign-in" />
      <Access overlay="register" />
      {isAccountOpen && user !== undefined && (
        <Later onClose={closeAccount}>
          {user ? (
            prompt !== 'welcome' && <AccountModal key={user.ID} user={user} />
          ) : (
            <AccessDialog first="login" onClose={closeAccount} />
          )}
        </Later>
      )}
      {prompt && prompt !== 'refresh' && (
        <Later onClose={() => promptStore.set(null)}>
          <PromptDialog prompt={prompt} />
        </Later>
      )}
      {user?.RealityCheckMinutes && (
        <Guarded>
          <RealityCheck user={user} minutes={user.RealityCheckMinutes} />
        </Guarded>
      )}
      <BonusLayer />
      <PaymentLayer />
      <GenericDialogs />
    </>
  );
}

function Access({ overlay }: { readonly overlay: 'sign-in' | 'register' }): ReactElement | null {
  const isOpen = useIsOverlayOpen(overlay);
  const isSignedIn = Boolean(useUser());
  const close = (): void => closeOverlay(overlay);

  useEffect(() => {
    if (isOpen && isSignedIn) closeOverlay(overlay);
  }, [isOpen, isSignedIn, overlay]);

  return isOpen ? (
    <Later onClose={close}>
      <AccessDialog first={overlay === 'register' ? 'register' : 'login'} onClose={close} />
    </Later>
  ) : null;
}
