import { boardOf } from '#contract/boards.ts';
import type { Batch, Subscription } from '#contract/hub.ts';
import { BoardFeed } from './board-feed.ts';
import type { ChannelFeed, Subscriber } from './channel-feed.ts';
import { MAX_SUBSCRIPTIONS } from './limits.ts';
import { encodeMessage } from './protocol.ts';

/** Past this much unsent data a client gets no more batches, and catches up once it has read the rest. */
export const MAX_BUFFERED_BYTES = 512 * 1024;
/** More than the bound and the largest snapshot together could ever queue. */
const OVERFLOW_BYTES = 32 * 1024 * 1024;
/** A frame is read whole, so a long one would hold back its first message. */
const FRAME_TARGET_LENGTH = 32 * 1024;

export interface Transport {
  readonly bufferedBytes: number;
  send(frame: string): void;
  close(): void;
  /** Called each second, for a transport that has deadlines of its own. */
  beat?(nowMs: number): void;
}

/** One connection's subscriptions and its bounded queue. */
export class Outbox implements Subscriber {
  readonly #transport: Transport;
  readonly #feed: ChannelFeed;
  readonly #channels = new Set<string>();
  /** Channels that get no batches until they have been caught up from the given position. */
  readonly #behind = new Map<string, Subscription>();
  readonly #boards: BoardFeed;
  /** Only the latest state of each is sent, so a slow client queues none. */
  readonly #changedBoards = new Set<string>();
  #frame = '';
  #feedMessagesSent = 0;

  constructor(transport: Transport, feed: ChannelFeed, boards = new BoardFeed()) {
    this.#transport = transport;
    this.#feed = feed;
    this.#boards = boards;
  }

  get isCongested(): boolean {
    return this.#transport.bufferedBytes > MAX_BUFFERED_BYTES;
  }

  get isOverflowing(): boolean {
    return this.#transport.bufferedBytes > OVERFLOW_BYTES;
  }

  /** False, and nothing changes, if that would be too many channels. */
  subscribe(subscriptions: readonly Subscription[]): boolean {
    const added = new Set(
      subscriptions.map(({ Channel }) => Channel).filter((name) => !this.#channels.has(name)),
    );
    if (this.#channels.size + added.size > MAX_SUBSCRIPTIONS) return false;

    for (const subscription of subscriptions) {
      this.#channels.add(subscription.Channel);

      const board = boardOf(subscription.Channel);
      if (board) this.#boards.join(board, this);
      else {
        this.#behind.set(subscription.Channel, subscription);
        this.#feed.join(subscription.Channel, this);
      }
    }
    return true;
  }

  unsubscribe(channels: Iterable<string> = this.#channels): void {
    for (const channel of channels) {
      this.#channels.delete(channel);
      this.#behind.delete(channel);
      this.#feed.leave(channel, this);

      const board = boardOf(channel);
      if (board) {
        this.#boards.leave(board, this);
        this.#changedBoards.delete(board);
      }
    }
  }

  deliver([Channel, Epoch, sequence]: Batch, encoded: string): void {
    if (this.#behind.has(Channel)) return;

    if (this.isCongested) this.#behind.set(Channel, { Channel, Epoch, Sequence: sequence - 1 });
    else this.#writeFeed(encoded);
  }

  noteBoard(name: string): void {
    this.#changedBoards.add(name);
  }

  restart(): void {
    for (const Channel of this.#channels) if (!boardOf(Channel)) this.#behind.set(Channel, { Channel });
  }

  /** A heartbeat vouches for every price, so a client that is behind gets none. */
  heartbeat(nowMs: number): void {
    this.catchUp();
    if (this.#behind.size === 0 && !this.isCongested) {
      this.write(encodeMessage('Heartbeat', [nowMs, this.#feedMessagesSent]));
    }
  }

  write(record: string): void {
    this.#frame += record;
    if (this.#frame.length >= FRAME_TARGET_LENGTH) this.#send();
  }

  flush(): void {
    this.catchUp();
    if (this.#frame !== '') this.#send();
  }

  catchUp(): void {
    for (const [channel, position] of this.#behind) {
      if (this.isCongested) return;
      for (const message of this.#feed.catchUp(position)) this.#writeFeed(message);
      this.#behind.delete(channel);
    }
    if (this.#changedBoards.size === 0 || this.isCongested) return;

    for (const name of this.#changedBoards) this.write(this.#boards.latest(name));
    this.#changedBoards.clear();
  }

  #writeFeed(message: string): void {
    this.#feedMessagesSent += 1;
    this.write(message);
  }

  #send(): void {
    const frame = this.#frame;
    this.#frame = '';
    this.#transport.send(frame);
  }
}
