import type { BlackjackView } from '#core/games/blackjack.ts';

export function countCards(view: BlackjackView | undefined): number {
  return view ? view.hands.reduce((count, { cards }) => count + cards.length, view.dealer.length) : 0;
}

/** The table with only its first `count` cards: one for each hand, the dealer's, the hands' others, the dealer's others. */
export function dealtSoFar(view: BlackjackView, count: number): BlackjackView {
  let left = count;
  const take = (wanted: number): number => {
    const taken = Math.max(0, Math.min(wanted, left));
    left -= taken;
    return taken;
  };

  take(view.hands.length);
  const upCards = take(1);
  const hands = view.hands.map((hand) => ({
    ...hand,
    cards: hand.cards.slice(0, 1 + take(hand.cards.length - 1)),
  }));

  return { ...view, hands, dealer: view.dealer.slice(0, upCards + take(view.dealer.length - 1)) };
}
