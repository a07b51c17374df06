import { baccarat } from '#core/games/baccarat.ts';
import { liveBlackjack } from '#core/games/live-blackjack.ts';
import { numberDraw } from '#core/games/number-draw.ts';
import { regatta, speedway } from '#core/games/race.ts';
import { rocket } from '#core/games/rocket.ts';
import { roulette } from '#core/games/roulette.ts';
import type { HouseGame } from '#server/studio/games.ts';
import { blackjackCroupier, drawCroupier, rocketCroupier } from './croupiers.ts';

export const SHARED_GAMES: readonly HouseGame[] = [
  { name: 'rocket', title: 'Rocket', categories: ['crash'], rules: rocket, croupier: rocketCroupier },
  {
    name: 'roulette-live',
    title: 'Auto Roulette',
    categories: ['roulette'],
    product: 'live-casino',
    rules: roulette,
    croupier: drawCroupier(roulette, 4800),
  },
  {
    name: 'baccarat-live',
    title: 'Auto Baccarat',
    categories: ['baccarat'],
    product: 'live-casino',
    rules: baccarat,
    croupier: drawCroupier(baccarat, 5000),
  },
  {
    name: 'blackjack-live',
    title: 'Auto Blackjack',
    categories: ['blackjack'],
    product: 'live-casino',
    rules: liveBlackjack,
    croupier: blackjackCroupier,
  },
  {
    name: 'number-draw',
    title: 'Lucky Nine',
    categories: ['lottery'],
    product: 'lotto',
    rules: numberDraw,
    croupier: drawCroupier(numberDraw, 10_000),
  },
  {
    name: 'speedway',
    title: 'Virtual Speedway',
    categories: ['virtual'],
    product: 'virtual-sport',
    rules: speedway,
    croupier: drawCroupier(speedway, 14_000),
  },
  {
    name: 'regatta',
    title: 'Virtual Regatta',
    categories: ['virtual'],
    product: 'virtual-sport',
    rules: regatta,
    croupier: drawCroupier(regatta, 14_000),
  },
];
