import { type ReactElement, Suspense, useEffect } from 'react';
import { closeAccount } from '#client/account-modal.ts';
import { lazyPart } from '#client/lazy-part.tsx';
import { closeOverlay, useIsOverlayOpen } from '#client/overlays.ts';
import { useUser } from '#client/session.ts';
import { SignInDialog } from '#features/account/sign-in-dialog.tsx';
import { GenericDialogs } from './generic-dialogs.tsx';

const AccountModal = lazyPart(async () => (await import('./account-modal.tsx')).AccountModal, 'account');

/** The dialogs that any page may open. */
export function AccountLayer(): ReactElement {
  const user = useUser();
  const isAccountOpen = useIsOverlayOpen('account');
  const isSigningIn = useIsOverlayOpen('sign-in');

  useEffect(() => {
    if (isSigningIn && user) closeOverlay('sign-in');
  }, [isSigningIn, user]);

  return (
    <>
      <Suspense>{isAccountOpen && user && <AccountModal key={user.ID} user={user} />}</Suspense>
      {isAccountOpen && user === null && <SignInDialog onClose={closeAccount} />}
      {isSigningIn && <SignInDialog onClose={() => closeOverlay('sign-in')} />}
      <GenericDialogs />
    </>
  );
}
