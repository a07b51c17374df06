/** A whole number from 0 up to, but not including, `bound`. All are equally likely. */
export type Draw = (bound: number) => number;

/** The stake on each spot, in minor units. */
export type Bets = Readonly<Record<string, bigint>>;

/** A round that waits for the player. */
export interface Turn {
  /** The moves on offer, each with the further stake that it costs. */
  readonly choices: Readonly<Record<string, bigint>>;
  /** Made for a player who has left. It costs nothing. */
  readonly fallback: string;
}

/** Where a round stands. `view` is sent to the player as JSON, so it holds nothing that is still hidden. */
export type Play<View> =
  { readonly view: View; readonly turn: Turn } | { readonly view: View; readonly payout: bigint };

export interface Table {
  /** What best play gives back in the long run, such as "97.30". */
  readonly returnPercent: string;
  /** The largest stake on a spot, in stake units, or undefined if there is no such spot. */
  limitOf(spot: string): number | undefined;
  /** Its spots are variants of one bet, which share that limit. */
  readonly takesOneSpot?: boolean;
}

export interface GameRules<View = unknown> extends Table {
  /** Plays from the start each time, so a round's whole state is its seeds, bets and moves. */
  play(bets: Bets, moves: readonly string[], draw: Draw): Play<View>;
  /** Whether `move` may follow `moves`, at a shared table, where the clock ends a round and `play` gives no turn. */
  allows?(bets: Bets, moves: readonly string[], move: string, draw: Draw): boolean;
}

/** A game with no moves, whose one result can settle the bets of a whole table of players. */
export interface RevealRules<Result> extends Table {
  reveal(draw: Draw): Result;
  /** With the stake, rounded down to a minor unit. */
  payout(spot: string, stake: bigint, result: Result): bigint;
}

export function revealGame<Result>(rules: RevealRules<Result>): RevealRules<Result> & GameRules<Result> {
  return {
    ...rules,
    play(bets, _moves, draw) {
      const view = rules.reveal(draw);
      const payouts = Object.entries(bets).map(([spot, stake]) => rules.payout(spot, stake, view));

      return { view, payout: sum(payouts) };
    },
  };
}

export function sum(amounts: readonly bigint[]): bigint {
  return amounts.reduce((total, amount) => total + amount, 0n);
}

export function totalOf(bets: Bets): bigint {
  return sum(Object.values(bets));
}

/** For a place that the rules themselves worked out. */
export function itemAt<Item>(items: ArrayLike<Item>, place: number): Item {
  const item = items[place];
  if (item === undefined) throw new RangeError(`There is no item ${place} among ${items.length}.`);

  return item;
}
