import type { ReactElement } from 'react';
import { lazyPart } from '#client/lazy-part.tsx';
import { Drawer } from '#features/navigation/drawer.tsx';
import { Sidebar } from '#features/navigation/sidebar.tsx';
import { Guarded } from '#widgets/guarded.tsx';

const ResultsNav = lazyPart(
  async () => (await import('#features/results/results-nav.tsx')).ResultsNav,
  'results',
);

export function SportSidebar({ isDrawer }: { readonly isDrawer: boolean }): ReactElement {
  const results = (
    <Guarded>
      <ResultsNav />
    </Guarded>
  );
  const sidebar = <Sidebar isDrawer={isDrawer} results={results} />;

  return isDrawer ? <Drawer>{sidebar}</Drawer> : sidebar;
}
