import { type Card, highRank, openShoe, suitOf } from './cards.ts';
import { type GameRules, itemAt, totalOf } from './rules.ts';

/** What each hand gives back, in stakes. The royal flush pays in full at every stake. */
export const POKER_PAYS = {
  'royal-flush': 800,
  'straight-flush': 50,
  'four-of-a-kind': 25,
  'full-house': 9,
  flush: 6,
  straight: 4,
  'three-of-a-kind': 3,
  'two-pair': 2,
  'jacks-or-better': 1,
} as const;

export type PokerHand = keyof typeof POKER_PAYS;

export const PLACES: readonly number[] = [0, 1, 2, 3, 4];
/** In stake units. */
export const POKER_LIMIT = 1000;

const [JACK, ACE] = [11, 14];

export interface PokerView {
  readonly cards: readonly Card[];
  /** The places that were kept, or null before the draw. */
  readonly held: readonly number[] | null;
}

/** By how many of the ten ways to pick two cards give a pair. */
const BY_PAIRS: Readonly<Partial<Record<number, PokerHand>>> = {
  2: 'two-pair',
  3: 'three-of-a-kind',
  4: 'full-house',
  6: 'four-of-a-kind',
};

export function judgePokerHand(cards: readonly Card[]): PokerHand | null {
  const ranks = cards.map(highRank).sort((one, other) => one - other);
  const paired = ranks.flatMap((rank, place) => ranks.slice(0, place).filter((other) => other === rank));
  if (paired.length === 1) return itemAt(paired, 0) >= JACK ? 'jacks-or-better' : null;
  if (paired.length > 1) return BY_PAIRS[paired.length] ?? null;

  const [lowest, fourth, highest] = [itemAt(ranks, 0), itemAt(ranks, 3), itemAt(ranks, 4)];
  const isStraight = highest - lowest === 4 || (highest === ACE && fourth === 5);
  if (new Set(cards.map(suitOf)).size > 1) return isStraight ? 'straight' : null;
  if (!isStraight) return 'flush';

  return lowest === 10 ? 'royal-flush' : 'straight-flush';
}

/** The move that keeps these places, counted from 1 in its name: `hold-1-4`, or `hold-none`. */
export function holdMove(held: readonly number[]): string {
  const kept = PLACES.filter((place) => held.includes(place)).map((place) => place + 1);

  return `hold-${kept.join('-') || 'none'}`;
}

const HOLDS = new Map(
  Array.from({ length: 2 ** PLACES.length }, (_, bits) => {
    const held = PLACES.filter((place) => bits & (1 << place));
    return [holdMove(held), held];
  }),
);
const CHOICES = Object.fromEntries([...HOLDS.keys()].map((move) => [move, 0n]));

export const videoPoker: GameRules<PokerView> = {
  returnPercent: '99.54',
  limitOf: (spot) => (spot === 'hand' ? POKER_LIMIT : undefined),
  play(bets, [move = ''], draw) {
    const deal = openShoe(1, draw);
    const dealt = PLACES.map(deal);

    const held = HOLDS.get(move);
    if (!held) {
      const fallback = holdMove(judgePokerHand(dealt) ? PLACES : []);
      return { view: { cards: dealt, held: null }, turn: { choices: CHOICES, fallback } };
    }

    const cards = dealt.map((card, place) => (held.includes(place) ? card : deal()));
    const hand = judgePokerHand(cards);
    return { view: { cards, held }, payout: hand ? totalOf(bets) * BigInt(POKER_PAYS[hand]) : 0n };
  },
};
