import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { t } from '#client/i18n.ts';
import { pinsStore } from '#client/pins.ts';
import { useStore } from '#client/store.ts';
import { PATHS } from '#contract/paths.ts';
import { Badge } from '#ui/states.tsx';
import { ViewTabs } from '#ui/view-tabs.tsx';
import { NavLink } from '#widgets/nav-link.tsx';
import { SettingsButton } from '#widgets/settings-button.tsx';

export function LiveTabs(): ReactElement {
  const [path] = useLocation();
  const pinCount = useStore(pinsStore, (pins) => pins.length);

  return (
    <ViewTabs label={t('nav.views')} tools={<SettingsButton />}>
      <NavLink href={PATHS.live} isCurrent={path !== PATHS.featured && path !== PATHS.multiView}>
        {t('nav.overview')}
      </NavLink>
      <NavLink href={PATHS.featured}>{t('nav.featured')}</NavLink>
      <NavLink href={PATHS.multiView}>
        {t('nav.multiView')} {pinCount > 0 && <Badge>{pinCount}</Badge>}
      </NavLink>
    </ViewTabs>
  );
}
