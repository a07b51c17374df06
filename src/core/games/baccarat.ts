import { type Card, openShoe, rankNumber, rankOf } from './cards.ts';
import { type OddsSpot, oddsGame } from './odds-game.ts';
import { type Draw, itemAt } from './rules.ts';

export const BACCARAT_DECKS = 8;

/** One deal of both hands. */
export interface Coup {
  readonly player: readonly Card[];
  readonly banker: readonly Card[];
}

/** For each of the banker's totals, the player's third cards that it draws against. */
export const BANKER_DRAWS: Readonly<Partial<Record<number, readonly number[]>>> = {
  3: [0, 1, 2, 3, 4, 5, 6, 7, 9],
  4: [2, 3, 4, 5, 6, 7],
  5: [4, 5, 6, 7],
  6: [6, 7],
};

export function countPoints(cards: readonly Card[]): number {
  return cards.reduce((total, card) => total + Math.min(rankNumber(card), 10), 0) % 10;
}

export function coupWinner({ player, banker }: Coup): 'player' | 'banker' | 'tie' {
  const lead = countPoints(player) - countPoints(banker);
  if (lead === 0) return 'tie';

  return lead > 0 ? 'player' : 'banker';
}

function bankerDraws(total: number, playersThird: Card | undefined): boolean {
  if (!playersThird) return total <= 5;

  return total <= 2 || (BANKER_DRAWS[total]?.includes(countPoints([playersThird])) ?? false);
}

function dealCoup(draw: Draw): Coup {
  const deal = openShoe(BACCARAT_DECKS, draw);
  const [player, banker] = [[deal()], [deal()]];
  player.push(deal());
  banker.push(deal());

  const isNatural = countPoints(player) >= 8 || countPoints(banker) >= 8;
  if (!isNatural && countPoints(player) <= 5) player.push(deal());
  if (!isNatural && bankerDraws(countPoints(banker), player[2])) banker.push(deal());

  return { player, banker };
}

const onHand = (hand: keyof Coup, odds: number, returnPercent: string): OddsSpot<Coup> => ({
  odds,
  limit: 10_000,
  returnPercent,
  wins: (coup) => coupWinner(coup) === hand,
  refundPercent: (coup) => (coupWinner(coup) === 'tie' ? 100 : 0),
});

const onPair = (hand: keyof Coup): OddsSpot<Coup> => ({
  odds: 11,
  limit: 1000,
  returnPercent: '89.64',
  wins: (coup) => rankOf(itemAt(coup[hand], 0)) === rankOf(itemAt(coup[hand], 1)),
});

const SPOTS = {
  'player-pair': onPair('player'),
  player: onHand('player', 1, '98.76'),
  tie: { odds: 8, limit: 2000, returnPercent: '85.64', wins: (coup: Coup) => coupWinner(coup) === 'tie' },
  banker: onHand('banker', 0.95, '98.94'),
  'banker-pair': onPair('banker'),
};

export type BaccaratSpot = keyof typeof SPOTS;

export const baccarat = oddsGame<Coup, BaccaratSpot>(SPOTS.banker.returnPercent, SPOTS, dealCoup);
