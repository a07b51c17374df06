import type { FeedEvent } from './feed-events.ts';
import type { Balance } from './routes/user.ts';
import type { TicketNotice } from './tickets.ts';

export const HUB_PATH = '/hub';
export const HEARTBEAT_INTERVAL_MS = 1000;
/** After this much silence from a source, the bus, the hub or the worker, its prices lock. */
export const STALE_AFTER_MS = 4000;
export const MAX_CHANNELS_PER_CALL = 500;

/** One step of a channel. `prices` is flat (odd id, thousandths, odd id, ...) and applies after the events. */
export type Batch = readonly [
  channel: string,
  epoch: number,
  sequence: number,
  prices: readonly number[],
  events?: readonly FeedEvent[],
];

/** One of the `parts` that together replace a channel's state, as it stood after batch `sequence`. */
export type SnapshotPart = readonly [
  channel: string,
  epoch: number,
  sequence: number,
  part: number,
  parts: number,
  events: readonly FeedEvent[],
];

/** Follows the batches that a resuming subscriber had missed: it should now stand here. */
export type Resumed = readonly [channel: string, epoch: number, sequence: number];

/** `sent` counts the connection's Feed, Snapshot and Resumed messages, so a lost last one is noticed. */
export type Heartbeat = readonly [serverTimeMs: number, sent: number];

/** What changed in the signed-in player's account. */
export interface UserEvent {
  readonly Balance?: Balance;
  /** Data that the page should fetch again. */
  readonly Invalidate?: readonly (
    | 'balance'
    | 'bets'
    | 'bonuses'
    | 'free-bets'
    | 'loyalty'
    | 'game-rounds'
    | 'jackpot-wins'
    | 'session'
    | 'messages'
    | 'payments'
    | 'profile'
    | 'safer-gambling'
  )[];
  readonly Notices?: readonly TicketNotice[];
}

/** What the hub invokes on a client, with the arguments. */
export interface HubMessages {
  Feed: Batch;
  Snapshot: SnapshotPart;
  Resumed: Resumed;
  Heartbeat: Heartbeat;
  User: readonly [event: UserEvent];
  Board: readonly [name: string, state: unknown];
}

/** With a position, a list or the directory resumes if the hub still has what came after it. */
export interface Subscription {
  readonly Channel: string;
  readonly Epoch?: number;
  readonly Sequence?: number;
}

/** What a client invokes on the hub, with the arguments. */
export interface HubMethods {
  Subscribe: readonly [subscriptions: readonly Subscription[]];
  Unsubscribe: readonly [channels: readonly string[]];
  /** Joins the user channel with the session's `HubKey`, or leaves it with null. */
  Identify: readonly [hubKey: string | null];
}
