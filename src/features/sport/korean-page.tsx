import type { ReactElement } from 'react';
import { useHorizon, useListing, useTimeFilter } from '#client/feed/listing.ts';
import { t } from '#client/i18n.ts';
import { useSetting } from '#client/settings.ts';
import { PATHS } from '#contract/paths.ts';
import { ViewTabs } from '#ui/view-tabs.tsx';
import { ListedMatches } from '#widgets/listed-matches.tsx';
import { NavLink } from '#widgets/nav-link.tsx';
import { FeedPage, NotFoundPage } from '#widgets/page.tsx';
import { useScope } from '#widgets/scope.ts';
import { SettingsButton } from '#widgets/settings-button.tsx';
import { SportStrip } from '#widgets/sport-strip.tsx';
import { TimeFilterNote } from '#widgets/time-filter-note.tsx';

const OUTRIGHTS = 'outrights';

/** `alias` names a sport, or is `outrights`. */
export function KoreanPage({ alias }: { readonly alias?: string | undefined }): ReactElement {
  const isOutrights = alias === OUTRIGHTS;
  const sport = isOutrights ? undefined : alias;
  const timeFilter = useTimeFilter();
  const beforeMs = useHorizon(isOutrights ? 'all' : timeFilter);
  const filter = { sections: [isOutrights ? OUTRIGHTS : 'prematch'], beforeMs } as const;
  const listing = useListing({ ...filter, sport, sorting: useSetting('sorting') });
  if (useScope({ sport }).isMissing) return <NotFoundPage subject="alias" />;

  return (
    <FeedPage name="korean-view" title={t('menu.korean')}>
      <ViewTabs label={t('nav.views')} tools={<SettingsButton />}>
        <NavLink href={PATHS.korean} isCurrent={!isOutrights}>
          {t('menu.matches')}
        </NavLink>
        <NavLink href={`${PATHS.korean}/${OUTRIGHTS}`}>{t('viewMode.outright')}</NavLink>
      </ViewTabs>
      {!isOutrights && (
        <>
          <SportStrip
            filter={filter}
            current={sport}
            allPath={PATHS.korean}
            pathOf={({ Alias }) => `${PATHS.korean}/${Alias}`}
          />
          <TimeFilterNote />
        </>
      )}
      <ListedMatches
        listing={listing}
        format={isOutrights ? 'outright' : 'korean'}
        emptyTitle={t(`viewMode.empty.${isOutrights ? 'outright' : 'early-markets'}`)}
      />
    </FeedPage>
  );
}
