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
  ['baccarat', async () => (await import('./baccarat/game.tsx')).game],
]);
