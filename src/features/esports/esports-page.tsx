import type { ReactElement } from 'react';
import { Link, Redirect, useLocation } from 'wouter';
import { useFeed } from '#client/feed/feed.ts';
import { useHorizon, useListing, useTimeFilter } from '#client/feed/listing.ts';
import { localName } from '#client/glossary.ts';
import { t } from '#client/i18n.ts';
import { toggled, useRemembered } from '#client/remembered.ts';
import { useSetting } from '#client/settings.ts';
import { FIXTURES, type MatchFilter } from '#contract/listing.ts';
import { outrightsPath, PATHS, sportPath } from '#contract/paths.ts';
import { isEsport, type SportType } from '#contract/sport-type.ts';
import { isSportAlias } from '#contract/sports.ts';
import { foldText } from '#feed/search-text.ts';
import { Chips } from '#ui/chips.tsx';
import { ViewTabs } from '#ui/view-tabs.tsx';
import { ListedMatches } from '#widgets/listed-matches.tsx';
import { NavLink } from '#widgets/nav-link.tsx';
import { FeedPage, NotFoundPage } from '#widgets/page.tsx';
import { type Aliases, useScope } from '#widgets/scope.ts';
import { SettingsButton } from '#widgets/settings-button.tsx';
import { Slides } from '#widgets/slides.tsx';
import { SportStrip } from '#widgets/sport-strip.tsx';
import { TimeFilterNote } from '#widgets/time-filter-note.tsx';

const ALL_LEAGUES: readonly number[] = [];

export function EsportsPage(props: Aliases & { readonly isOutrights?: boolean }): ReactElement {
  const { sport, category, tournament, isOutrights = false } = props;
  const { sport: game, title, isMissing } = useScope(props);
  const [leagueIds, setLeagueIds] = useRemembered(`leagues:${sport}`, ALL_LEAGUES);
  const isChoosingLeagues = category === undefined && !isOutrights;

  const timeFilter = useTimeFilter();
  const beforeMs = useHorizon(isOutrights ? 'all' : timeFilter);
  const filter: MatchFilter = { sections: isOutrights ? ['outrights'] : FIXTURES, isEsport: true, beforeMs };
  const listing = useListing({
    ...{ ...filter, sport, category, tournament },
    tournamentIds: isChoosingLeagues && leagueIds.length > 0 ? leagueIds : undefined,
    sorting: useSetting('sorting'),
  });

  // An address may end in the game's name, as in `Dota 2`.
  const named = foldText(sport ?? '').replaceAll(' ', '-');
  if (named !== sport && isSportAlias(named)) return <Redirect to={`${PATHS.esports}/${named}`} replace />;
  if (game && !isEsport(game)) return <Redirect to={sportPath(game)} replace />;
  if (isMissing) return <NotFoundPage subject="alias" />;

  return (
    <FeedPage name={isOutrights ? 'esports-outrights' : 'esports'} title={title ?? t('nav.esports')}>
      <ViewTabs label={t('nav.views')} tools={<SettingsButton />}>
        <NavLink href={game ? sportPath(game) : PATHS.esports} isCurrent={!isOutrights}>
          {t('menu.matches')}
        </NavLink>
        <NavLink href={game ? outrightsPath(game) : PATHS.esportOutrights} isCurrent={isOutrights}>
          {t('viewMode.outright')}
        </NavLink>
        <Link href={game ? sportPath(game, 'results') : PATHS.esportResults}>{t('menu.results')}</Link>
      </ViewTabs>
      <SportStrip
        filter={filter}
        current={sport}
        allPath={isOutrights ? PATHS.esportOutrights : PATHS.esports}
        pathOf={isOutrights ? outrightsPath : sportPath}
      />
      {game && !isOutrights && (
        <Leagues
          game={game}
          filter={filter}
          chosenIds={isChoosingLeagues ? leagueIds : null}
          aliases={props}
          onChoose={setLeagueIds}
        />
      )}
      {!isOutrights && <TimeFilterNote />}
      <ListedMatches
        listing={listing}
        format={isOutrights ? 'outright' : undefined}
        emptyTitle={t(`viewMode.empty.${isOutrights ? 'outright' : 'early-markets'}`)}
      />
      {sport === undefined && listing && (
        <div>
          <Slides page="esports" />
        </div>
      )}
    </FeedPage>
  );
}

interface LeaguesProps {
  readonly game: SportType;
  readonly filter: MatchFilter;
  /** Null where the address has made the choice. */
  readonly chosenIds: readonly number[] | null;
  readonly aliases: Aliases;
  readonly onChoose: (ids: readonly number[]) => void;
}

function Leagues({ game, filter, chosenIds, aliases, onChoose }: LeaguesProps): ReactElement {
  const [, navigate] = useLocation();
  const leagues = useFeed('tournaments', { sections: FIXTURES, sport: game.Alias }) ?? [];
  // The time filter changes only the counts, so that a chosen league keeps its chip.
  const filtered = useFeed('tournaments', { ...filter, sport: game.Alias });
  const counts = new Map(filtered?.map(({ tournament, count }) => [tournament.ID, count]));
  const addressed = leagues.filter(
    ({ category, tournament }) =>
      category.Alias === aliases.category && tournament.Alias === (aliases.tournament ?? tournament.Alias),
  );
  const ids = chosenIds ?? addressed.map(({ tournament }) => tournament.ID);

  function choose(next: readonly number[]): void {
    onChoose(next);
    if (!chosenIds) navigate(sportPath(game));
  }

  return (
    <Chips label={t('esports.leagues')}>
      <button type="button" aria-pressed={ids.length === 0} onClick={() => choose(ALL_LEAGUES)}>
        {t('esports.allLeagues')}
      </button>
      {leagues.map(({ tournament: { ID, Name } }) => (
        <button
          key={ID}
          type="button"
          aria-pressed={ids.includes(ID)}
          onClick={() => choose(toggled(ids, ID))}
        >
          {localName(Name)} <small>{counts.get(ID) ?? 0}</small>
        </button>
      ))}
    </Chips>
  );
}
