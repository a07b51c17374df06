import type { LoadGame } from './frame/frame-game.ts';

/** By the names in server/studio/games.ts. Each game is a chunk of its own. */
export const FRAME_GAMES = new Map<string, LoadGame>([
  ['roulette', async () => (await import('./roulette/game.tsx')).game],
  ['blackjack', async () => (await import('./blackjack/game.tsx')).game],
  ['baccarat', async () => (await import('./baccarat/game.tsx')).game],
]);
