import { type Card, DECK, RANKS, rankOf } from '#core/games/cards.ts';
import { type Draw, itemAt } from '#core/games/rules.ts';

export const BY_RANK = RANKS.map((rank) => DECK.filter((card) => rankOf(card) === rank));

/** Makes a shoe deal these cards, each from a deck of its own, so there must be more decks than cards. */
export function stacked(cards: readonly Card[]): Draw {
  let dealt = 0;

  return () => dealt * DECK.length + DECK.indexOf(itemAt(cards, dealt++));
}

interface Shoe {
  readonly decks: number;
  /** Cards that the game treats alike. The first of each kind stands for it. */
  readonly kinds: readonly (readonly Card[])[];
  /** How many cards matter. Any after them are the ace of spades. */
  readonly depth: number;
}

/** Plays every deal once, with the number of orders of the shoe's first `depth` cards that give it. */
export function* everyDeal<Result>(
  { decks, kinds, depth }: Shoe,
  play: (draw: Draw) => Result,
): Generator<readonly [Result, bigint]> {
  const deckSize = DECK.length;
  const size = decks * deckSize;
  const left = kinds.map((cards) => cards.length * decks);
  const places = kinds.map((cards) => DECK.indexOf(itemAt(cards, 0)));
  const path: number[] = [];

  do {
    let [dealt, ways] = [0, 1];
    const result = play((bound) => {
      if (bound !== size - dealt) throw new Error(`The game's shoe does not have ${decks} decks.`);
      if (dealt >= depth) return dealt++ * deckSize;

      const kind = path[dealt] ?? 0;
      path[dealt] = kind;
      ways *= left[kind]--;
      return dealt++ * deckSize + places[kind];
    });

    for (let place = dealt; place < depth; place++) ways *= size - place;
    for (const kind of path) left[kind]++;
    yield [result, BigInt(ways)];

    while (path.at(-1) === kinds.length - 1) path.pop();
    if (path.length > 0) path.push((path.pop() ?? 0) + 1);
  } while (path.length > 0);
}

/** What a stake of 100 gives back on average, rounded to hundredths. */
export function returnOver<Result>(
  outcomes: Iterable<readonly [Result, bigint]>,
  payoutOf100: (result: Result) => bigint,
): string {
  let [paid, total] = [0n, 0n];
  for (const [result, ways] of outcomes) {
    paid += payoutOf100(result) * ways;
    total += ways;
  }

  return (Number((paid * 200n + total) / (total * 2n)) / 100).toFixed(2);
}
