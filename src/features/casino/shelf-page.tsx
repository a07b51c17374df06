import { Boxes } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import { Link } from 'wouter';
import { t } from '#client/i18n.ts';
import { CASINO_HOME } from '#client/operator.ts';
import { useRemembered } from '#client/remembered.ts';
import { CASINO_PATHS, casinoShelf, type Shelf } from '#contract/casino-shelves.ts';
import { buttonClass } from '#ui/button.tsx';
import { EmptyState } from '#ui/states.tsx';
import { Page, PageHeading } from '#widgets/page.tsx';
import type { LobbyGame } from './catalogue.ts';
import { CatalogueNotices, SandboxNote, WithGames } from './catalogue-state.tsx';
import { EmptyShelf } from './empty-shelf.tsx';
import { FoundGames, GameSearch } from './found-games.tsx';
import { shelfTitle } from './shelf-looks.ts';
import { ShelfTabs } from './shelf-tabs.tsx';
import { useCatalogue } from './use-catalogue.ts';
import { useShelves } from './use-shelves.ts';

export function ShelfPage({ shelf }: { readonly shelf: Shelf }): ReactElement {
  const gamesOn = useShelves(useCatalogue().catalogue);

  return (
    <GamesPage
      name={shelf.isLive ? 'live-casino' : 'casino-games'}
      title={shelfTitle(shelf)}
      shelf={shelf}
      games={gamesOn(shelf)}
      empty={
        <EmptyShelf shelf={shelf}>
          <Link href={CASINO_HOME} className={buttonClass('primary')}>
            {t('casino.toLobby')}
          </Link>
        </EmptyShelf>
      }
    />
  );
}

export function SearchPage(): ReactElement {
  return (
    <GamesPage
      name="casino-search"
      title={t('casino.search.title')}
      games={useCatalogue().catalogue.games}
      empty={<EmptyShelf shelf={casinoShelf('all')} />}
    />
  );
}

export function ProviderPage({ provider }: { readonly provider: string }): ReactElement {
  const all = useCatalogue().catalogue.games;
  const games = useMemo(
    () => all.filter((game) => game.provider.toLowerCase() === provider.toLowerCase()),
    [all, provider],
  );

  return (
    <GamesPage
      name="casino-provider"
      title={games[0]?.providerName ?? t('casino.providers.title')}
      games={games}
      empty={
        <EmptyState
          icon={Boxes}
          title={t('casino.empty.provider.title')}
          text={t('casino.empty.provider.text')}
        >
          <Link href={CASINO_PATHS.providers} className={buttonClass('primary')}>
            {t('casino.providers.all')}
          </Link>
        </EmptyState>
      }
    />
  );
}

interface GamesPageProps {
  readonly name: 'casino-games' | 'live-casino' | 'casino-search' | 'casino-provider';
  readonly title: string;
  readonly shelf?: Shelf;
  readonly games: readonly LobbyGame[];
  readonly empty: ReactElement;
}

function GamesPage({ name, title, shelf, games, empty }: GamesPageProps): ReactElement {
  const state = useCatalogue(shelf);
  const [search, setSearch] = useRemembered(`casino-search:${location.pathname}`, '');

  return (
    <Page name={name} title={title}>
      <PageHeading title={title}>
        <SandboxNote catalogue={state.catalogue} />
      </PageHeading>
      <GameSearch text={search} onChange={setSearch} takesFocus={name === 'casino-search'} />
      <ShelfTabs catalogue={state.catalogue} />
      <CatalogueNotices state={state} />
      <WithGames state={state} games={games} empty={empty}>
        <FoundGames title={title} games={games} search={search} isOneProvider={name === 'casino-provider'} />
      </WithGames>
    </Page>
  );
}
