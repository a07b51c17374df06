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
  /** How many cards matter. Any after them are all of the first kind. */
  readonly depth: number;
}

/** Plays every deal once, with the number of orders of the shoe's first `depth` cards that give it. */
export function* everyDeal<Result>(
  { decks, kinds, depth }: Shoe,
  play: (draw: Draw) => Result,
): Generator<readonly [Result, bigint]> {
  const size = decks * DECK.length;
  const places = kinds.map((cards) => DECK.indexOf(itemAt(cards, 0)));
  const path: number[] = [];

  do {
    let dealt = 0;
    const result = play((bound) => {
      if (bound !== size - dealt) throw new Error(`The game's shoe does not have ${decks} decks.`);
      if (dealt === path.length && dealt < depth) path.push(0);

      return dealt * DECK.length + itemAt(places, path[dealt++] ?? 0);
    });

    let ways = 1;
    for (let place = 0; place < depth; place++) {
      const kind = path[place];
      const gone = path.filter((other, earlier) => earlier < place && other === kind).length;
      ways *= kind === undefined ? size - place : itemAt(kinds, kind).length * decks - gone;
    }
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
