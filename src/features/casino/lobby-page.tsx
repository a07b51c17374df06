import { Boxes } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#client/i18n.ts';
import { useRemembered } from '#client/remembered.ts';
import { CASINO_PATHS, casinoShelf, liveShelf, shelfPath } from '#contract/casino-shelves.ts';
import { isSearchApplied } from '#feed/search-text.ts';
import { Page, PageHeading } from '#widgets/page.tsx';
import { Banners } from './banners.tsx';
import type { Catalogue } from './catalogue.ts';
import { CatalogueNotices, SandboxNote, WithGames } from './catalogue-state.tsx';
import { EmptyShelf } from './empty-shelf.tsx';
import { FoundGames, GameSearch } from './found-games.tsx';
import { GameTile } from './game-tile.tsx';
import { JackpotStrip, ProviderJackpots } from './jackpot-strip.tsx';
import { ProviderTile } from './providers-page.tsx';
import { Row } from './row.tsx';
import { useIsSlowMode } from './saved.ts';
import { shelfIcon, shelfTitle } from './shelf-looks.ts';
import { ShelfTabs } from './shelf-tabs.tsx';
import { useCatalogue } from './use-catalogue.ts';
import { useShelves } from './use-shelves.ts';
import { Views } from './views.tsx';

const ALL = casinoShelf('all');
const ROWS = [
  ...(['recent', 'top-games', 'slots'] as const).map(casinoShelf),
  liveShelf('all'),
  ...(['card', 'special'] as const).map(casinoShelf),
  ALL,
];
const MAX_IN_ROW = 18;

export function LobbyPage(): ReactElement {
  const state = useCatalogue();
  const { catalogue } = state;
  const gamesOn = useShelves(catalogue);
  const isSlow = useIsSlowMode();
  const [search, setSearch] = useRemembered('casino-search:lobby', '');

  return (
    <Page name="casino" title={t('nav.casino')}>
      <PageHeading title={t('nav.casino')}>
        <SandboxNote catalogue={catalogue} />
      </PageHeading>
      <Views />
      {(state.isLoading || gamesOn(ALL).length > 0) && <Banners catalogue={catalogue} />}
      {!isSlow && <JackpotStrip />}
      <GameSearch text={search} onChange={setSearch} />
      <ShelfTabs catalogue={catalogue} />
      <CatalogueNotices state={state} />
      <WithGames state={state} games={catalogue.games} empty={<EmptyShelf shelf={ALL} />}>
        {isSearchApplied(search) ? (
          <FoundGames title={t('casino.search.title')} games={catalogue.games} search={search} />
        ) : (
          <Rows catalogue={catalogue} />
        )}
      </WithGames>
    </Page>
  );
}

function Rows({ catalogue }: { readonly catalogue: Catalogue }): ReactElement {
  const gamesOn = useShelves(catalogue);
  const isSlow = useIsSlowMode();
  const { providers } = catalogue;

  return (
    <>
      {ROWS.filter((shelf) => gamesOn(shelf).length > 0).map((shelf) => (
        <Row
          key={shelfPath(shelf)}
          icon={shelfIcon(shelf)}
          title={shelfTitle(shelf)}
          href={shelfPath(shelf)}
          total={gamesOn(shelf).length}
        >
          {gamesOn(shelf)
            .slice(0, MAX_IN_ROW)
            .map((game) => (
              <GameTile key={game.key} game={game} />
            ))}
        </Row>
      ))}
      <Row
        icon={Boxes}
        title={t('casino.providers.title')}
        href={CASINO_PATHS.providers}
        total={providers.length}
      >
        {providers.slice(0, MAX_IN_ROW).map((provider) => (
          <ProviderTile key={provider.id} provider={provider} />
        ))}
      </Row>
      {!isSlow && <ProviderJackpots />}
    </>
  );
}
