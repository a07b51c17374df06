import { gameKey, PROVIDERS } from '#contract/casino.ts';
import { CASINO_PATHS, casinoPageAt, type Shelf, shelfPath } from '#contract/casino-shelves.ts';
import { gamePath } from '#contract/game-paths.ts';
import { PATHS } from '#contract/paths.ts';
import type { Subject, Visit } from './subject.ts';

const LOBBY = { path: PATHS.casino, words: 'casino' };

export async function findCasinoSubject(visit: Visit): Promise<Subject | undefined> {
  const page = casinoPageAt(visit.path);

  switch (page?.name) {
    case undefined:
      return undefined;
    case 'shelf':
      return ofShelf(visit, page.shelf);
    case 'game':
      return ofGame(visit, page.gameKey);
    case 'provider':
      return ofProvider(visit, page.provider);
    case 'lobby':
      return LOBBY;
    case 'providers':
      return { path: CASINO_PATHS.providers, words: 'casino-providers' };
    case 'jackpots':
      return { path: PATHS.mysteryJackpots, words: 'mystery-jackpots' };
    case 'search':
      return { path: PATHS.casinoSearch, words: 'casino-search', isUnlisted: true };
    case 'multi-view':
      return { path: CASINO_PATHS.multiView, words: 'casino-multi-view', isUnlisted: true };
  }
}

async function ofShelf({ content, language }: Visit, shelf: Shelf): Promise<Subject> {
  const path = shelfPath(shelf);
  if (path === PATHS.liveCasino) return { path, words: 'live-casino' };

  return {
    path,
    words: shelf.isLive ? 'live-casino-category' : 'casino-category',
    alias: shelf.name,
    values: { name: (await content.names.shelf(language, shelf.name)) ?? shelf.name },
    isUnlisted: shelf.name === 'recent' || shelf.name === 'favorites',
  };
}

async function ofGame({ content, language }: Visit, key: string): Promise<Subject | undefined> {
  const { games, isComplete } = await content.games.all();
  const game = games.find((each) => gameKey(each) === key);
  const local = await content.names.local(language);
  if (game) return { path: gamePath(game), words: 'casino-game', values: { name: local(game.title) } };

  // It may be a game of the provider that is not answering.
  return isComplete ? undefined : { ...LOBBY, isUnlisted: true };
}

async function ofProvider({ content }: Visit, typed: string): Promise<Subject | undefined> {
  const { games, isComplete } = await content.games.all();
  const key = games.find(({ provider }) => provider.toLowerCase() === typed.toLowerCase())?.provider;
  if (key === undefined) return isComplete ? undefined : { ...LOBBY, isUnlisted: true };

  const name = key === 'house' ? content.config.brand.name : (PROVIDERS[key]?.title ?? key);
  return { path: `${CASINO_PATHS.providers}/${key}`, words: 'casino-provider', values: { name } };
}
