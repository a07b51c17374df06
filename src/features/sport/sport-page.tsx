import type { ReactElement } from 'react';
import { Redirect, useLocation } from 'wouter';
import { useHorizon, useListing } from '#client/feed/listing.ts';
import { t } from '#client/i18n.ts';
import { changeSettings, SETTING_CHOICES, type Settings, useSetting } from '#client/settings.ts';
import { type MatchFilter, UPCOMING } from '#contract/listing.ts';
import { PATHS, sportPath } from '#contract/paths.ts';
import { isEsport } from '#contract/sport-type.ts';
import { Button } from '#ui/button.tsx';
import { useMinWidth } from '#ui/use-min-width.ts';
import { ViewTabs } from '#ui/view-tabs.tsx';
import { ListedMatches } from '#widgets/listed-matches.tsx';
import { FeedPage, NotFoundPage } from '#widgets/page.tsx';
import { type Aliases, useScope } from '#widgets/scope.ts';
import { SettingsButton } from '#widgets/settings-button.tsx';
import { SportStrip } from '#widgets/sport-strip.tsx';
import { TimeFilterNote } from '#widgets/time-filter-note.tsx';

type ViewMode = Settings['viewMode'];

const SECTIONS: Record<ViewMode, MatchFilter['sections']> = {
  'early-markets': UPCOMING,
  today: ['prematch'],
  live: ['live'],
  outright: ['outrights'],
};

/** All sports, or a sport, a category or a tournament, in the player's view mode. */
export function SportPage(props: Aliases & { readonly isToday?: boolean }): ReactElement {
  const { sport, category, tournament, isToday } = props;
  const [, navigate] = useLocation();
  const hasSidebar = useMinWidth('miniLaptop');
  const scope = useScope(props);

  const chosenMode = useSetting('viewMode');
  const mode = isToday ? 'today' : chosenMode;
  const timeFilter = useSetting('timeFilter');
  const beforeMs = useHorizon(mode === 'early-markets' ? timeFilter : mode === 'today' ? 'today' : 'all');
  const filter = { sections: SECTIONS[mode], beforeMs, isEsport: false };
  const listing = useListing({ ...filter, sport, category, tournament, sorting: useSetting('sorting') });

  if (sport === 'esports') return <Redirect to={PATHS.esports} replace />;
  if (scope.sport && isEsport(scope.sport))
    return (
      <Redirect
        to={sportPath(scope.sport, ...[category, tournament].flatMap((alias) => alias ?? []))}
        replace
      />
    );
  if (scope.isMissing) return <NotFoundPage subject="alias" />;

  function show(viewMode: ViewMode): void {
    changeSettings({ viewMode });
    if (isToday && viewMode !== 'today') navigate(`${PATHS.sport}/${sport}`);
  }

  return (
    <FeedPage name={isToday ? 'sport-today' : 'sport'} title={scope.title ?? t('nav.allSports')}>
      <ViewTabs label={t('nav.views')} tools={<SettingsButton />}>
        {SETTING_CHOICES.viewMode.map((one) => (
          <button key={one} type="button" aria-pressed={one === mode} onClick={() => show(one)}>
            {t(`viewMode.${one}`)}
          </button>
        ))}
      </ViewTabs>
      {!hasSidebar && <SportStrip filter={filter} current={sport} allPath={PATHS.sport} pathOf={sportPath} />}
      {mode === 'early-markets' && <TimeFilterNote />}
      <ListedMatches
        listing={listing}
        format={mode === 'outright' ? 'outright' : undefined}
        emptyTitle={t(`viewMode.empty.${mode}`)}
      >
        {mode !== 'early-markets' && (
          <Button onClick={() => show('early-markets')}>{t('upcoming.open')}</Button>
        )}
      </ListedMatches>
    </FeedPage>
  );
}
