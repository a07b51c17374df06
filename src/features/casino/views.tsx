import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { t } from '#client/i18n.ts';
import { CASINO_HOME } from '#client/operator.ts';
import { useStore } from '#client/store.ts';
import { CASINO_PATHS } from '#contract/casino-shelves.ts';
import { gameKeyAt, gamePath } from '#contract/game-paths.ts';
import { ViewTabs } from '#ui/view-tabs.tsx';
import { NavLink } from '#widgets/nav-link.tsx';
import { seatingStore } from './saved.ts';
import { useCatalogue, useHasMultiView } from './use-catalogue.ts';

/** Overview, event view and multi-view. The event view leads back to the last game opened. */
export function Views(): ReactElement {
  const shownKey = gameKeyAt(useLocation()[0]);
  const lastKey = useStore(seatingStore, ({ single }) => single?.gameKey);
  const game = useCatalogue().catalogue.byKey.get(shownKey ?? lastKey ?? '');
  const hasMultiView = useHasMultiView();

  return (
    <ViewTabs label={t('nav.views')}>
      <NavLink href={CASINO_HOME}>{t('nav.overview')}</NavLink>
      {game && (
        <NavLink href={gamePath(game)} isCurrent={shownKey !== undefined}>
          {t('casino.eventView')}
        </NavLink>
      )}
      {hasMultiView && <NavLink href={CASINO_PATHS.multiView}>{t('nav.multiView')}</NavLink>}
    </ViewTabs>
  );
}
