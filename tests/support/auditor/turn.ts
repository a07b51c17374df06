import type { Account } from './account.ts';
import type { Books } from './books.ts';
import type { Round } from './round.ts';
import type { Match, Ticket } from './ticket.ts';

export const OPENING_CASH = { agent: 3000, anna: 0, demo: 5000, ben: 1500 };
type PlayerName = keyof typeof OPENING_CASH;

/** `pick` and `variant` choose among whatever there is at the time. */
export interface Intent {
  readonly action: string;
  readonly who: PlayerName;
  readonly cents: number;
  readonly pick: number;
  readonly variant: number;
}

/** The driver's method `send` takes the other fields. What it makes is known by the step's `id` afterwards. */
export interface Request {
  readonly send: string;
  readonly refusal?: string;
  readonly [field: string]: unknown;
}

export interface Turn extends Intent {
  readonly id: number;
  readonly account: Account;
  readonly books: Books;
  readonly matches: Match[];
  readonly tickets: Ticket[];
  readonly rounds: Round[];
  readonly withdrawals: { id: number; account: Account; cents: number }[];
}

/** It gives nothing if the player has nothing to do it with. */
export type Action = (turn: Turn) => Request | undefined;

export const choose = <Item>(items: readonly Item[], pick: number): Item => items[pick % items.length];
export const own = <Item extends { account: Account }>(items: Item[], { account }: Turn): Item[] =>
  items.filter((item) => item.account === account);
