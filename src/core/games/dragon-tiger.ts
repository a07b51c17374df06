import { type Card, openShoe, rankNumber } from './cards.ts';
import { type OddsSpot, oddsGame } from './odds-game.ts';

export const DRAGON_TIGER_DECKS = 8;

export interface Showdown {
  readonly dragon: Card;
  readonly tiger: Card;
}

/** An ace is low. */
export function showdownWinner({ dragon, tiger }: Showdown): 'dragon' | 'tiger' | 'tie' {
  const lead = rankNumber(dragon) - rankNumber(tiger);
  if (lead === 0) return 'tie';

  return lead > 0 ? 'dragon' : 'tiger';
}

const isTie = (showdown: Showdown): boolean => showdownWinner(showdown) === 'tie';

const onSide = (side: keyof Showdown): OddsSpot<Showdown> => ({
  odds: 1,
  limit: 10_000,
  returnPercent: '96.27',
  wins: (showdown) => showdownWinner(showdown) === side,
  refundPercent: (showdown) => (isTie(showdown) ? 50 : 0),
});

const SPOTS = {
  dragon: onSide('dragon'),
  tie: { odds: 11, limit: 2000, returnPercent: '89.64', wins: isTie },
  'suited-tie': {
    odds: 50,
    limit: 500,
    returnPercent: '86.02',
    wins: ({ dragon, tiger }: Showdown) => dragon === tiger,
  },
  tiger: onSide('tiger'),
};

export const dragonTiger = oddsGame<Showdown, keyof typeof SPOTS>(
  SPOTS.dragon.returnPercent,
  SPOTS,
  (draw) => {
    const deal = openShoe(DRAGON_TIGER_DECKS, draw);

    return { dragon: deal(), tiger: deal() };
  },
);
