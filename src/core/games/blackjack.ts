import { type Card, openShoe, rankNumber } from './cards.ts';
import { type GameRules, itemAt, sum, totalOf } from './rules.ts';

export const BLACKJACK_DECKS = 6;
const MAX_HANDS = 4;
const HAND_LIMIT = 5000;

export type BlackjackMove = 'hit' | 'stand' | 'double' | 'split';
export type HandResult = 'blackjack' | 'win' | 'push' | 'lose' | 'bust';

export interface Hand {
  readonly cards: readonly Card[];
  readonly isDoubled: boolean;
}

/** One player's hands. `active` is the one in play, and past the last when all are played. */
export interface Seat {
  readonly hands: readonly Hand[];
  readonly active: number;
}

export interface BlackjackView extends Seat {
  /** Only the face-up card, until the round is over. */
  readonly dealer: readonly Card[];
  readonly results: readonly HandResult[] | null;
}

/** What each result gives back, in halves of the hand's stake. */
const HALVES: Readonly<Record<HandResult, bigint>> = { blackjack: 5n, win: 4n, push: 2n, lose: 0n, bust: 0n };

/** An ace is 1 here. */
export const pointsOf = (card: Card): number => Math.min(rankNumber(card), 10);

export function countHand(cards: readonly Card[]): { readonly total: number; readonly isSoft: boolean } {
  const hard = cards.reduce((total, card) => total + pointsOf(card), 0);
  const isSoft = hard <= 11 && cards.some((card) => pointsOf(card) === 1);

  return { total: isSoft ? hard + 10 : hard, isSoft };
}

export const isBlackjack = (cards: readonly Card[]): boolean =>
  cards.length === 2 && countHand(cards).total === 21;

/** Moves on past the hands that leave no choice, and gives a split hand its second card when its turn comes. */
function advance(dealt: readonly Hand[], from: number, deal: () => Card): Seat {
  const hands = [...dealt];

  for (let active = from; active < hands.length; active++) {
    let hand = itemAt(hands, active);
    if (hand.cards.length === 1) hand = { ...hand, cards: [...hand.cards, deal()] };
    hands[active] = hand;

    const isSplitAce = hands.length > 1 && pointsOf(itemAt(hand.cards, 0)) === 1;
    if (!hand.isDoubled && !isSplitAce && countHand(hand.cards).total < 21) return { hands, active };
  }
  return { hands, active: hands.length };
}

export function takeSeat(cards: readonly Card[], deal: () => Card): Seat {
  return advance([{ cards, isDoubled: false }], 0, deal);
}

/** The moves on offer and what each costs: none once every hand is played. */
export function choicesAt({ hands, active }: Seat, stake: bigint): Partial<Record<BlackjackMove, bigint>> {
  const cards = hands[active]?.cards;
  if (!cards) return {};
  if (cards.length > 2) return { hit: 0n, stand: 0n };

  const canSplit = hands.length < MAX_HANDS && pointsOf(itemAt(cards, 0)) === pointsOf(itemAt(cards, 1));
  return { hit: 0n, stand: 0n, double: stake, ...(canSplit && { split: stake }) };
}

export function makeMove({ hands, active }: Seat, move: string, deal: () => Card): Seat {
  if (move === 'stand') return advance(hands, active + 1, deal);

  const { cards } = itemAt(hands, active);
  const played =
    move === 'split'
      ? cards.map((card) => ({ cards: [card], isDoubled: false }))
      : [{ cards: [...cards, deal()], isDoubled: move === 'double' }];

  return advance(hands.toSpliced(active, 1, ...played), active, deal);
}

/** The dealer stands on every 17. */
export function playDealer(cards: readonly Card[], deal: () => Card): readonly Card[] {
  return countHand(cards).total < 17 ? playDealer([...cards, deal()], deal) : cards;
}

export function judgeHands(hands: readonly Hand[], dealer: readonly Card[]): HandResult[] {
  const dealerTotal = countHand(dealer).total;

  return hands.map(({ cards }) => {
    const { total } = countHand(cards);
    if (total > 21) return 'bust';
    if (hands.length === 1 && isBlackjack(cards)) return isBlackjack(dealer) ? 'push' : 'blackjack';
    if (isBlackjack(dealer)) return 'lose';
    if (total === dealerTotal) return 'push';

    return dealerTotal > 21 || total > dealerTotal ? 'win' : 'lose';
  });
}

export function payHands(hands: readonly Hand[], results: readonly HandResult[], stake: bigint): bigint {
  return sum(
    hands.map(({ isDoubled }, place) => (stake * HALVES[itemAt(results, place)]) / (isDoubled ? 1n : 2n)),
  );
}

export const blackjack: GameRules<BlackjackView> = {
  returnPercent: '99.6',
  limitOf: (spot) => (spot === 'hand' ? HAND_LIMIT : undefined),
  play(bets, moves, draw) {
    const stake = totalOf(bets);
    const deal = openShoe(BLACKJACK_DECKS, draw);
    const [first, upCard, second, holeCard] = [deal(), deal(), deal(), deal()];

    let dealer: readonly Card[] = [upCard, holeCard];
    let seat = takeSeat([first, second], deal);
    for (const move of moves) seat = makeMove(seat, move, deal);

    const { hands } = seat;
    if (seat.active < hands.length && !isBlackjack(dealer)) {
      const turn = { choices: choicesAt(seat, stake), fallback: 'stand' };
      return { view: { ...seat, dealer: [upCard], results: null }, turn };
    }

    const isContested = judgeHands(hands, dealer).some(
      (result) => result !== 'bust' && result !== 'blackjack',
    );
    if (isContested) dealer = playDealer(dealer, deal);

    const results = judgeHands(hands, dealer);
    return {
      view: { hands, active: hands.length, dealer, results },
      payout: payHands(hands, results, stake),
    };
  },
};
