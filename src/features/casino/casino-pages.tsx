import type { ReactElement } from 'react';
import { useLocation, useRoute } from 'wouter';
import { PATHS } from '#client/paths.ts';
import { CASINO_PATHS, shelfAt } from '#contract/casino-shelves.ts';
import { gameKeyAt } from '#contract/game-paths.ts';
import { NotFoundPage } from '#widgets/page.tsx';
import { JackpotWinDialog } from './jackpot-win.tsx';
import { JackpotsPage } from './jackpots-page.tsx';
import { LobbyPage } from './lobby-page.tsx';
import { PlayPage } from './play-page.tsx';
import { ProvidersPage } from './providers-page.tsx';
import { ProviderPage, SearchPage, ShelfPage } from './shelf-page.tsx';
import { StartDialog } from './start-dialog.tsx';

export function CasinoPages(): ReactElement {
  return (
    <>
      <CurrentPage />
      <StartDialog />
      <JackpotWinDialog />
    </>
  );
}

function CurrentPage(): ReactElement {
  const [typedPath] = useLocation();
  const path = typedPath.toLowerCase().replace(/\/$/, '');
  const provider = useRoute(`${CASINO_PATHS.providers}/:provider`)[1]?.provider;
  const gameKey = gameKeyAt(typedPath);
  const shelf = shelfAt(path);

  // One element for both views, so that a game goes on running from one to the other.
  if (gameKey !== undefined || path === CASINO_PATHS.multiView) return <PlayPage gameKey={gameKey} />;

  if (shelf) return <ShelfPage key={path} shelf={shelf} />;
  if (provider) return <ProviderPage key={path} provider={provider} />;
  if (path === PATHS.casino) return <LobbyPage />;
  if (path === PATHS.casinoSearch) return <SearchPage />;
  if (path === CASINO_PATHS.providers) return <ProvidersPage />;
  if (path === PATHS.mysteryJackpots) return <JackpotsPage />;

  return <NotFoundPage key={path} />;
}
