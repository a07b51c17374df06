import type { CasinoCategory, CasinoProduct } from '#contract/casino.ts';
import { baccarat } from '#core/games/baccarat.ts';
import { blackjack } from '#core/games/blackjack.ts';
import { dragonTiger } from '#core/games/dragon-tiger.ts';
import { roulette } from '#core/games/roulette.ts';
import type { GameRules } from '#core/games/rules.ts';
import { sicBo } from '#core/games/sic-bo.ts';
import { SLOTS, type SlotName } from '#core/games/slot-machines.ts';
import { videoPoker } from '#core/games/video-poker.ts';
import { war } from '#core/games/war.ts';
import type { Croupier } from './tables/croupiers.ts';
import { SHARED_GAMES } from './tables/shared-games.ts';

export interface HouseGame {
  /** Also names its picture, /games/art/NAME.svg, and its line in the frame's registry. */
  readonly name: string;
  readonly title: string;
  readonly categories: readonly CasinoCategory[];
  /** `casino` by default. */
  readonly product?: CasinoProduct;
  readonly rules: GameRules;
  /** Runs the game in timed rounds, at one table for everybody. */
  readonly croupier?: Croupier;
}

const slot = (name: SlotName, title: string): HouseGame => ({
  name,
  title,
  categories: ['slots'],
  rules: SLOTS[name],
});

/** New games go at the very end: the sandbox deals by place, and addresses and favourites name a game's provider. */
export const HOUSE_GAMES: readonly HouseGame[] = [
  slot('orchard-bells', 'Orchard Bells'),
  slot('lantern-mine', 'Lantern Mine'),
  slot('scarab-dunes', 'Scarab Dunes'),
  slot('pearl-shallows', 'Pearl Shallows'),
  slot('comet-drift', 'Comet Drift'),
  { name: 'roulette', title: 'European Roulette', categories: ['roulette', 'card'], rules: roulette },
  { name: 'blackjack', title: 'Blackjack', categories: ['blackjack', 'card'], rules: blackjack },
  { name: 'dragon-tiger', title: 'Dragon Tiger', categories: ['dragon_tiger', 'card'], rules: dragonTiger },
  { name: 'war', title: 'War', categories: ['war', 'card'], rules: war },
  { name: 'sic-bo', title: 'Sic Bo', categories: ['sic_bo', 'card'], rules: sicBo },
  { name: 'video-poker', title: 'Jacks or Better', categories: ['video_poker', 'poker'], rules: videoPoker },
  { name: 'baccarat', title: 'Baccarat', categories: ['baccarat', 'card'], rules: baccarat },
  ...SHARED_GAMES,
];

export function findHouseGame(name: string): HouseGame | undefined {
  return HOUSE_GAMES.find((game) => game.name === name);
}
