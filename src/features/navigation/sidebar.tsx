import { type ReactElement, type ReactNode, useRef, useState } from 'react';
import { useLocation } from 'wouter';
import { t } from '#client/i18n.ts';
import { isUnder, PATHS } from '#contract/paths.ts';
import { Tabs } from '#ui/tabs.tsx';
import { Areas } from './areas.tsx';
import { SidebarElement } from './branch.tsx';
import { LiveTab } from './live-tab.tsx';
import { PrematchTab } from './prematch-tab.tsx';
import styles from './sidebar.module.scss';

const TABS = ['prematch', 'live', 'results'] as const;
type SidebarTab = (typeof TABS)[number];

interface SidebarProps {
  readonly isDrawer: boolean;
  /** The content of the third tab. */
  readonly results: ReactNode;
}

export function Sidebar({ isDrawer, results }: SidebarProps): ReactElement {
  const element = useRef<HTMLElement>(null);
  const pageTab = tabOf(useLocation()[0]);
  // The player's pick holds until they go to a page of another tab.
  const [picked, setPicked] = useState({ at: pageTab, tab: pageTab });
  if (picked.at !== pageTab) setPicked({ at: pageTab, tab: pageTab });

  return (
    <nav ref={element} className={styles.sidebar} aria-label={t('nav.sports')}>
      <Tabs
        label={t('nav.sports')}
        tabs={TABS.map((key) => ({ key, label: t(`menu.tab.${key}`) }))}
        selected={picked.tab}
        onSelect={(tab) => setPicked({ at: pageTab, tab })}
      >
        <div key={picked.tab} className={styles.content}>
          <SidebarElement value={element}>
            {picked.tab === 'prematch' && <PrematchTab isDrawer={isDrawer} />}
            {picked.tab === 'live' && <LiveTab />}
            {picked.tab === 'results' && results}
          </SidebarElement>
        </div>
      </Tabs>
      <Areas />
    </nav>
  );
}

function tabOf(path: string): SidebarTab {
  if (/\/results(\/\d+)?$/.test(path)) return 'results';

  return isUnder(path, PATHS.live) ? 'live' : 'prematch';
}
