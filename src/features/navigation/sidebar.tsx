import { type ReactElement, type ReactNode, useRef, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { language, t } from '#client/i18n.ts';
import { changeLanguage, LANGUAGES } from '#client/language.ts';
import { isUnder, PATHS } from '#client/paths.ts';
import { Select } from '#ui/select.tsx';
import { Tabs } from '#ui/tabs.tsx';
import { useMinWidth } from '#ui/use-min-width.ts';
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

function Areas(): ReactElement {
  return (
    <div className={styles.areas}>
      <Link href={PATHS.live}>{t('nav.live')}</Link>
      <Link href={PATHS.sport}>{t('nav.sport')}</Link>
      {useMinWidth('tabletLandscape') && <Link href={PATHS.esports}>{t('nav.esports')}</Link>}
      <Link href={PATHS.promotions}>{t('menu.promotions')}</Link>
      <Link href={PATHS.blog}>{t('menu.blog')}</Link>
      <Select
        label={t('menu.language')}
        isLabelHidden
        options={LANGUAGES.map(({ code, shortName }) => ({ value: code, label: shortName }))}
        value={language}
        onChange={changeLanguage}
      />
    </div>
  );
}
