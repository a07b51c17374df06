import { MarketType } from '#contract/market.ts';
import { handicap, isLevel, oddEven, overUnder, threeWay, twoWay, winningMargins } from './market-shapes.ts';
import type { Offer } from './offers.ts';

export const EVEN_LINE = { around: [0] };

export const WINNER: Offer = {
  name: 'Winner',
  type: MarketType.WINNER_2_WAY,
  shape: twoWay,
  reading: 'lead',
};
export const RESULT: Offer = { name: '1X2', type: MarketType.WINNER_3_WAY, shape: threeWay, reading: 'lead' };
export const DRAW_NO_BET: Offer = { ...WINNER, name: 'Draw no bet', type: MarketType.DRAW_NO_BET };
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

export function overtimeAfter(periods: number): Offer {
  const scope = { period: 'match', range: [0, periods] } as const;

  return { name: 'Overtime', type: MarketType.OVERTIME, shape: isLevel, reading: 'lead', scope };
}

export function winningMargin(starts: readonly number[], { canDraw }: { canDraw: boolean }): Offer {
  const shape = winningMargins(starts, canDraw);

  return { name: 'Winning margin', type: MarketType.WINNING_MARGIN, shape, reading: 'lead' };
}

export function inEachPeriod(...offers: readonly Offer[]): Offer[] {
  return offers.map((offer) => ({ ...offer, scope: 'next-period' }));
}

/** The even line, and one at this distance on either side. */
export function threeLines(gap: number): { readonly around: readonly number[] } {
  return { around: [-gap, 0, gap] };
}
