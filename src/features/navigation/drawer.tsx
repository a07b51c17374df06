import type { ReactElement, ReactNode } from 'react';
import { type AroundNavHandler, Router } from 'wouter';
import { t } from '#client/i18n.ts';
import { closeOverlay, openOverlay } from '#client/overlays.ts';
import { Dialog } from '#ui/dialog.tsx';
import { KEEP_MENU } from './branch.tsx';

// The page takes the drawer's place in the history, so that Back does not open the drawer again.
const leaveDrawer: AroundNavHandler = (navigate, to, options) => {
  navigate(to, { replace: true });
  if (options?.state === KEEP_MENU) openOverlay('menu');
};

export function Drawer({ children }: { readonly children: ReactNode }): ReactElement {
  return (
    <Dialog
      variant="drawer"
      title={t('nav.menu')}
      closeLabel={t('site.close')}
      onClose={() => closeOverlay('menu')}
    >
      <Router aroundNav={leaveDrawer}>{children}</Router>
    </Dialog>
  );
}
