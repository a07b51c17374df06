import { MarketType } from '#contract/market.ts';
import { handicap, oddEven, overUnder, threeWay, twoWay } from './market-shapes.ts';
import type { Offer } from './offers.ts';

export const EVEN_LINE = { around: [0] };

export const WINNER: Offer = {
  name: 'Winner',
  type: MarketType.WINNER_2_WAY,
  shape: twoWay,
  reading: 'lead',
};
export const RESULT: Offer = { name: '1X2', type: MarketType.WINNER_3_WAY, shape: threeWay, reading: 'lead' };
export const ODD_EVEN: Offer = {
  name: 'Odd/even',
  type: MarketType.ODD_EVEN,
  shape: oddEven,
  reading: 'total',
};

export const TOTAL: Offer = {
  name: 'Total',
  type: MarketType.TOTAL,
  shape: overUnder,
  reading: 'total',
  lines: EVEN_LINE,
};

/** Unlike an Asian handicap, it counts the whole score whenever it is taken. */
export const HANDICAP: Offer = {
  name: 'Handicap',
  type: MarketType.HANDICAP,
  shape: handicap,
  reading: 'lead',
  lines: EVEN_LINE,
};

export const TEAM_TOTALS: readonly Offer[] = [
  { ...TOTAL, name: 'Home total', reading: 'home', followsPlay: true },
  { ...TOTAL, name: 'Away total', reading: 'away', followsPlay: true },
];
