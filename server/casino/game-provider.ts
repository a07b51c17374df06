import type { Jackpot, ListedGame } from '#contract/casino.ts';
import type { LaunchChoice } from '#contract/casino-integrations.ts';
import type { Currency } from '#core/money.ts';

export interface LaunchOrder extends LaunchChoice {
  readonly game: ListedGame;
  /** What the game shows to the wallet API. */
  readonly token: string;
  readonly currency: Currency;
}

/** An outside party that runs games. A call may reject; `signal` aborts at its deadline. */
export interface GameProvider {
  /** The name under which it calls the wallet API. */
  readonly caller: string;
  readonly isSandbox: boolean;
  games(signal: AbortSignal): Promise<readonly ListedGame[]>;
  /** The address for the game's frame. */
  launch(order: LaunchOrder, signal: AbortSignal): Promise<string>;
  jackpots(currency: Currency, signal: AbortSignal): Promise<readonly Jackpot[]>;
}

/** What the operator needs of the house games' studio. */
export interface HouseGames {
  /** Their `provider` is replaced by the one that offers them. */
  readonly games: readonly ListedGame[];
  launchUrl(order: LaunchOrder): string;
}
