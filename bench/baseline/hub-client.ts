import type { HubConnection } from '@microsoft/signalr';
import type { Dispatch } from '@reduxjs/toolkit';
import { type ChannelAddress, DIRECTORY_CHANNEL, parseChannel } from '#contract/channels.ts';
import type { FeedEvent } from '#contract/feed-events.ts';
import { type Batch, type SnapshotPart, STALE_AFTER_MS } from '#contract/hub.ts';
import { stockConnection, subscribe } from '../stock-client.ts';
import { feedSlice, type Received } from './slice.ts';

/** The cadence of the product's patches. */
const TICK_MS = 100;
/** Trend marks expire by the store's time, which moves on this often when nothing else does. */
const QUIET_TICK_MS = 500;
const GRACE_MS = 3000;

interface Followed {
  readonly address: ChannelAddress;
  holders: number;
  /** Null until a snapshot has come. */
  sequence: number | null;
}

/** SignalR on the main thread. It checks sequences outside the store, and dispatches once a tick. */
export class HubClient {
  readonly #dispatch: Dispatch;
  readonly #followed = new Map<string, Followed>();
  #connection: HubConnection | null = null;
  #toRequest: string[] = [];
  #messages: Received[] = [];
  #heardAtMs = 0;
  #tickedAtMs = 0;

  constructor(dispatch: Dispatch) {
    this.#dispatch = dispatch;
  }

  async start(hubUrl: string): Promise<void> {
    const connection = stockConnection(hubUrl);
    connection.on('Feed', (...batch: Batch) => this.#onBatch(batch));
    connection.on('Snapshot', (...part: SnapshotPart) => this.#onSnapshot(part));
    connection.on('Heartbeat', () => {
      this.#heardAtMs = Date.now();
    });
    await connection.start();

    this.#connection = connection;
    this.hold(DIRECTORY_CHANNEL);
    this.#sendRequests();
    setInterval(() => this.#tick(), TICK_MS);
  }

  hold(channel: string): void {
    const known = this.#followed.get(channel);
    const address = parseChannel(channel);
    if (known) known.holders += 1;
    if (known || !address) return;

    this.#followed.set(channel, { address, holders: 1, sequence: null });
    this.#request(channel);
  }

  release(channel: string): void {
    setTimeout(() => {
      const followed = this.#followed.get(channel);
      if (!followed || --followed.holders > 0) return;

      this.#followed.delete(channel);
      void this.#connection?.send('Unsubscribe', [channel]);
      if (followed.address.type === 'book') this.#dispatch(feedSlice.actions.bookLeft(followed.address));
    }, GRACE_MS);
  }

  #request(channel: string): void {
    if (this.#toRequest.push(channel) === 1) queueMicrotask(() => this.#sendRequests());
  }

  #sendRequests(): void {
    if (!this.#connection) return;

    subscribe(this.#connection, this.#toRequest);
    this.#toRequest = [];
  }

  #onBatch([channel, , sequence, prices, events]: Batch): void {
    const followed = this.#followed.get(channel);
    if (!followed || followed.sequence === null || sequence <= followed.sequence) return;

    const isNext = sequence === followed.sequence + 1;
    followed.sequence = isNext ? sequence : null;
    if (isNext) this.#accept(channel, followed, prices, events);
    else this.#request(channel);
  }

  #onSnapshot([channel, , sequence, , , events]: SnapshotPart): void {
    const followed = this.#followed.get(channel);
    if (!followed) return;

    followed.sequence = sequence;
    this.#accept(channel, followed, [], events);
  }

  #accept(
    channel: string,
    { address }: Followed,
    prices: readonly number[],
    events?: readonly FeedEvent[],
  ): void {
    this.#messages.push({ channel, address, prices, events });

    const directory = events?.[0];
    if (directory?.Kind === 'DirectoryUpdate') for (const list of directory.Lists) this.hold(list);
  }

  #tick(): void {
    const nowMs = Date.now();
    const messages = this.#messages;
    if (messages.length === 0 && nowMs - this.#tickedAtMs < QUIET_TICK_MS) return;

    this.#messages = [];
    this.#tickedAtMs = nowMs;
    const isCurrent = nowMs - this.#heardAtMs < STALE_AFTER_MS;
    this.#dispatch(feedSlice.actions.ticked({ messages, isCurrent, nowMs }));
  }
}
