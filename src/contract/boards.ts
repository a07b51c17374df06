// A board is a hub channel that carries the latest state of something public, whole, outside the sports fold.

import type { Currency } from '#core/money.ts';

const PREFIX = 'board:';

export function boardChannel(name: string): string {
  return PREFIX + name;
}

/** Null for any other channel. */
export function boardOf(channel: string): string | null {
  return /^board:[a-z0-9-]{1,40}$/.test(channel) ? channel.slice(PREFIX.length) : null;
}

export const JACKPOTS_BOARD = 'jackpots';

/** Each house jackpot's amount, by its `Id`. */
export type JackpotsBoard = Readonly<Partial<Record<Currency, Readonly<Record<string, string>>>>>;
