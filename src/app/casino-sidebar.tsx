import type { ReactElement } from 'react';
import { CasinoMenu } from '#features/casino/casino-menu.tsx';
import { Areas } from '#features/navigation/areas.tsx';
import { Drawer } from '#features/navigation/drawer.tsx';

export function CasinoSidebar({ isDrawer }: { readonly isDrawer: boolean }): ReactElement {
  const sidebar = (
    <>
      <CasinoMenu />
      <Areas />
    </>
  );

  return isDrawer ? <Drawer>{sidebar}</Drawer> : sidebar;
}
