import type { SlotName } from '#core/games/slot-machines.ts';
import type { LoadGame } from './frame/frame-game.ts';

const slot = (name: SlotName): [string, LoadGame] => [
  name,
  async () => (await import('./slot/game.ts')).loadSlot(name),
];

/** By the names in server/studio/games.ts. Each game is a chunk of its own. */
export const FRAME_GAMES = new Map<string, LoadGame>([
  slot('orchard-bells'),
  slot('lantern-mine'),
  slot('scarab-dunes'),
  slot('pearl-shallows'),
  slot('comet-drift'),
  ['roulette', async () => (await import('./roulette/game.tsx')).game],
  ['blackjack', async () => (await import('./blackjack/game.tsx')).game],
  ['dragon-tiger', async () => (await import('./dragon-tiger/game.tsx')).game],
  ['war', async () => (await import('./war/game.tsx')).game],
  ['sic-bo', async () => (await import('./sic-bo/game.tsx')).game],
  ['video-poker', async () => (await import('./video-poker/game.tsx')).game],
  ['baccarat', async () => (await import('./baccarat/game.tsx')).game],
  ['rocket', async () => (await import('./rocket/game.tsx')).game],
  ['roulette-live', async () => (await import('./live/roulette.tsx')).game],
  ['baccarat-live', async () => (await import('./live/baccarat.tsx')).game],
  ['blackjack-live', async () => (await import('./live/blackjack.tsx')).game],
  ['number-draw', async () => (await import('./number-draw/game.tsx')).game],
  ['speedway', async () => (await import('./race/game.tsx')).speedwayGame],
  ['regatta', async () => (await import('./race/game.tsx')).regattaGame],
]);
