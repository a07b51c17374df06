import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { casinoPageAt } from '#contract/casino-shelves.ts';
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
  const page = casinoPageAt(typedPath);

  switch (page?.name) {
    // One element for both views, so that a game goes on running from one to the other.
    case 'game':
    case 'multi-view':
      return <PlayPage gameKey={page.name === 'game' ? page.gameKey : undefined} />;
    case 'shelf':
      return <ShelfPage key={path} shelf={page.shelf} />;
    case 'provider':
      return <ProviderPage key={path} provider={page.provider} />;
    case 'lobby':
      return <LobbyPage />;
    case 'search':
      return <SearchPage />;
    case 'providers':
      return <ProvidersPage />;
    case 'jackpots':
      return <JackpotsPage />;
    case undefined:
      return <NotFoundPage key={path} />;
  }
}
