import { CalendarRange, ClipboardList, Gamepad2, Heart, List, Rows3, Star, Trophy } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useLocation } from 'wouter';
import { useFeed } from '#client/feed/feed.ts';
import { useHorizon } from '#client/feed/listing.ts';
import { localName } from '#client/glossary.ts';
import { t } from '#client/i18n.ts';
import { features } from '#client/operator.ts';
import { changeSettings, useSetting } from '#client/settings.ts';
import { type MatchFilter, type SportCount, UPCOMING } from '#contract/listing.ts';
import { outrightsPath, PATHS, sportPath } from '#contract/paths.ts';
import { isEsport, type SportType } from '#contract/sport-type.ts';
import { Choice } from '#ui/choice.tsx';
import { sportName } from '#widgets/names.ts';
import { SportIcon } from '#widgets/sport-icon.tsx';
import { Branch, useSteadyInSidebar } from './branch.tsx';
import styles from './sidebar.module.scss';
import { SidebarSearch } from './sidebar-search.tsx';

const GROUPED_APART = ['snooker', 'darts', 'olympics', 'sumo', 'ski-jumping'];

const sumOf = (some: readonly { count: number }[]): number => some.reduce((sum, { count }) => sum + count, 0);

export function PrematchTab({ isDrawer }: { readonly isDrawer: boolean }): ReactElement {
  const [path, navigate] = useLocation();
  const isAtToday = path.endsWith('/today');
  const isToday = useSetting('viewMode') === 'today' || isAtToday;
  const timeFilter = useSetting('timeFilter');
  const beforeMs = useHorizon(isToday ? 'today' : timeFilter);
  const filter: MatchFilter = { sections: isToday ? ['prematch'] : UPCOMING, beforeMs };

  function choose(viewMode: 'today' | 'early-markets'): void {
    changeSettings({ viewMode });
    if (isAtToday && viewMode !== 'today') navigate(path.replace(/\/today$/, ''));
  }

  return (
    <>
      <SidebarSearch isDrawer={isDrawer} />
      <Choice
        label={t('menu.matches')}
        isLabelHidden
        options={[
          { value: 'today', label: t('viewMode.today') },
          { value: 'early-markets', label: t('menu.allMatches') },
        ]}
        value={isToday ? 'today' : 'early-markets'}
        onChange={choose}
      />
      <Tree key={String(isToday)} filter={filter} isToday={isToday} />
    </>
  );
}

function Tree({
  filter,
  isToday,
}: {
  readonly filter: MatchFilter;
  readonly isToday: boolean;
}): ReactElement {
  const all = useSteadyInSidebar(useFeed('sports', filter)) ?? [];
  const sports = all.filter(({ sport }) => !isEsport(sport));
  const games = all.filter(({ sport }) => isEsport(sport));
  const isApart = ({ sport }: SportCount): boolean => GROUPED_APART.includes(sport.Alias);

  const branchOf = ({ sport, count }: SportCount): ReactElement => (
    <Branch
      key={sport.ID}
      href={isToday ? sportPath(sport, 'today') : sportPath(sport)}
      root={sportPath(sport)}
      icon={<SportIcon alias={sport.Alias} />}
      label={sportName(sport)}
      count={count}
      keepsMenu
    >
      <Categories filter={filter} sport={sport} />
    </Branch>
  );

  return (
    <>
      <ul>
        <Branch href={PATHS.sport} icon={<List size={18} />} label={t('nav.all')} count={sumOf(sports)} />
        <Branch href={PATHS.favorites} icon={<Heart size={18} />} label={t('menu.favorites')} />
        <Branch href={PATHS.results} icon={<ClipboardList size={18} />} label={t('menu.results')} />
        <Branch href={PATHS.topTournaments} icon={<Star size={18} />} label={t('menu.topTournaments')} />
        {isToday && (
          <Branch href={PATHS.schedule} icon={<CalendarRange size={18} />} label={t('menu.schedule')} />
        )}
        <Branch href={PATHS.korean} icon={<Rows3 size={18} />} label={t('menu.korean')} />
        <Branch href={PATHS.outrights} icon={<Trophy size={18} />} label={t('viewMode.outright')} keepsMenu>
          <OutrightSports />
        </Branch>
      </ul>
      <ul className={styles.group}>{sports.filter((one) => !isApart(one)).map(branchOf)}</ul>
      <ul className={styles.group}>
        {features.esports && (
          <Branch
            href={PATHS.esports}
            icon={<Gamepad2 size={18} />}
            label={t('nav.esports')}
            count={sumOf(games)}
            keepsMenu
          >
            {games.map(({ sport, count }) => (
              <Branch key={sport.ID} href={sportPath(sport)} label={sportName(sport)} count={count} />
            ))}
          </Branch>
        )}
        {sports.filter(isApart).map(branchOf)}
      </ul>
    </>
  );
}

function Categories({
  filter,
  sport,
}: {
  readonly filter: MatchFilter;
  readonly sport: SportType;
}): ReactNode {
  const tournaments = useSteadyInSidebar(useFeed('tournaments', { ...filter, sport: sport.Alias })) ?? [];
  const categories = new Map(tournaments.map(({ category }) => [category.ID, category]));

  return [...categories.values()].map(({ ID, Alias, Name }) => {
    const own = tournaments.filter(({ category }) => category.ID === ID);

    return (
      <Branch key={ID} href={sportPath(sport, Alias)} label={localName(Name)} count={sumOf(own)}>
        {own.map(({ tournament, count }) => (
          <Branch
            key={tournament.ID}
            href={sportPath(sport, Alias, tournament.Alias)}
            label={localName(tournament.Name)}
            count={count}
          />
        ))}
      </Branch>
    );
  });
}

function OutrightSports(): ReactNode {
  return useSteadyInSidebar(useFeed('sports', { sections: ['outrights'] }))?.map(({ sport, count }) => (
    <Branch key={sport.ID} href={outrightsPath(sport)} label={sportName(sport)} count={count} />
  ));
}
