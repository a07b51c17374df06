// Every seat plays against one dealer's hand, but draws from a shoe of its own. With a common shoe, a player could
// take a card in a demo seat to learn what a real one would get.

import {
  BLACKJACK_DECKS,
  type BlackjackView,
  blackjack,
  choicesAt,
  isBlackjack,
  judgeHands,
  makeMove,
  payHands,
  playDealer,
  type Seat,
  takeSeat,
} from './blackjack.ts';
import { type Card, openShoe } from './cards.ts';
import { seededDraw } from './fairness.ts';
import { type Bets, type Draw, totalOf } from './rules.ts';

const KEY_WORDS = 4;

/** A seat's first move is made for it, and names its shoe. */
export const seatMove = (place: number): string => `seat-${place}`;

/** The dealer's whole hand. */
function reveal(draw: Draw): readonly Card[] {
  const deal = openShoe(BLACKJACK_DECKS, draw);

  return playDealer([deal(), deal()], deal);
}

/** A long simulation gives a quicker `streamOf` than the seeded one. */
function playSeat([place = '', ...moves]: readonly string[], draw: Draw, streamOf: typeof seededDraw): Dealt {
  const dealer = reveal(draw);
  const key = Array.from({ length: KEY_WORDS }, () => draw(2 ** 32)).join('-');
  const deal = openShoe(BLACKJACK_DECKS, streamOf(key, place));

  let seat = takeSeat([deal(), deal()], deal);
  for (const move of moves) seat = makeMove(seat, move, deal);

  return { dealer, seat, deal };
}

interface Dealt {
  readonly dealer: readonly Card[];
  readonly seat: Seat;
  readonly deal: () => Card;
}

/** What a player sees and may do until the dealer plays. A dealer's blackjack leaves no choice. */
export function seatInPlay(
  bets: Bets,
  moves: readonly string[],
  draw: Draw,
  streamOf = seededDraw,
): { view: BlackjackView; choices: Bets } {
  const { dealer, seat } = playSeat(moves, draw, streamOf);

  return {
    view: { ...seat, dealer: dealer.slice(0, 1), results: null },
    choices: isBlackjack(dealer) ? {} : choicesAt(seat, totalOf(bets)),
  };
}

export const liveBlackjack = {
  returnPercent: '99.6',
  limitOf: blackjack.limitOf,
  reveal,
  allows: (bets: Bets, moves: readonly string[], move: string, draw: Draw): boolean =>
    moves.length === 0 ? /^seat-\d+$/.test(move) : Object.hasOwn(seatInPlay(bets, moves, draw).choices, move),
  /** Any hand that is still in play stands. */
  play(
    bets: Bets,
    moves: readonly string[],
    draw: Draw,
    streamOf = seededDraw,
  ): { view: BlackjackView; payout: bigint } {
    const { dealer, deal, ...played } = playSeat(moves, draw, streamOf);
    let { seat } = played;
    while (seat.active < seat.hands.length) seat = makeMove(seat, 'stand', deal);

    const results = judgeHands(seat.hands, dealer);
    return { view: { ...seat, dealer, results }, payout: payHands(seat.hands, results, totalOf(bets)) };
  },
};
