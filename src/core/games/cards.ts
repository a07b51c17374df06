import { type Draw, itemAt } from './rules.ts';

export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K'] as const;
export const SUITS = ['S', 'H', 'D', 'C'] as const;

export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];
/** Such as `TH`, the ten of hearts. */
export type Card = `${Rank}${Suit}`;

export const DECK: readonly Card[] = SUITS.flatMap((suit) => RANKS.map((rank): Card => `${rank}${suit}`));

const RANK_ORDER = RANKS.join('');

export const rankOf = (card: Card): Rank => card[0] as Rank;
export const suitOf = (card: Card): Suit => card[1] as Suit;

/** From 1 for an ace to 13 for a king. */
export const rankNumber = (card: Card): number => RANK_ORDER.indexOf(rankOf(card)) + 1;

/** From 2 to 14, for the games in which an ace is high. */
export const highRank = (card: Card): number => (rankOf(card) === 'A' ? 14 : rankNumber(card));

/** Deals from a fresh shoe. Each card is drawn from those left, and the last of them takes its place. */
export function openShoe(decks: number, draw: Draw): () => Card {
  const moved = new Map<number, number>();
  let left = decks * DECK.length;

  return () => {
    const place = draw(left);
    const card = moved.get(place) ?? place;
    left -= 1;
    moved.set(place, moved.get(left) ?? left);

    return itemAt(DECK, card % DECK.length);
  };
}
