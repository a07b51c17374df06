import type { Batch } from '#contract/hub.ts';
import { STALE_AFTER_MS } from '#contract/hub.ts';
import { foldBatch } from '#feed/fold.ts';
import { type Channel, closeChannel, createChannel, createModel, type HeldMarket } from '#feed/model.ts';
import { snapshotOf } from '#feed/snapshot.ts';
import type { BusMessage, Mirror } from './bus.ts';
import type { Clock } from './clock.ts';

export interface FeedPosition {
  readonly epoch: number;
  readonly sequence: number;
}

/** `startsAfresh` with a new epoch or a snapshot: nothing from before carries on. */
type ReplicaListener = (message: BusMessage, startsAfresh: boolean) => void;

const WHOLE_BOOK = 0;

/** The feed as this node knows it, folded from the bus. The hub and bet placement read nothing else. */
export class Replica implements Mirror {
  readonly model = createModel();
  readonly #clock: Pick<Clock, 'now'>;
  readonly #listeners: ReplicaListener[] = [];
  /** By channel and market id, the sequence of the last batch that suspended or closed it. */
  readonly #halts = new Map<string, Map<number, number>>();
  #epoch = 0;
  #hasGap = false;
  #heardAtMs = Number.NEGATIVE_INFINITY;

  constructor(clock: Pick<Clock, 'now'>) {
    this.#clock = clock;
  }

  get epoch(): number {
    return this.#epoch;
  }

  get hasGap(): boolean {
    return this.#hasGap;
  }

  /** How old the model may be. After a gap it is unusable until a snapshot or a new epoch. */
  get ageMs(): number {
    return this.#hasGap ? Number.POSITIVE_INFINITY : Math.abs(this.#clock.now() - this.#heardAtMs);
  }

  get isFresh(): boolean {
    return this.ageMs < STALE_AFTER_MS;
  }

  noteGap(): void {
    this.#hasGap = true;
  }

  /** Listeners run once the message is folded, and get only the batches that applied. */
  listen(listener: ReplicaListener): void {
    this.#listeners.push(listener);
  }

  /** `ageMs` is how long the message was on its way. */
  apply(message: BusMessage, ageMs = 0): void {
    if (message.epoch < this.#epoch) return;

    const { snapshot } = message;
    const sentAtMs = this.#clock.now() - ageMs;
    const startsAfresh = message.epoch > this.#epoch || snapshot !== undefined;
    if (startsAfresh) {
      for (const name of this.model.channels.keys()) this.#close(name);
      this.#hasGap = false;
    }
    this.#epoch = message.epoch;

    const batches = message.batches.filter((batch) => this.#fold(batch, snapshot !== undefined));
    for (const name of message.closedChannels) this.#close(name);
    for (const [name, halts] of snapshot?.halts ?? []) this.#halts.set(name, new Map(halts));

    this.#heardAtMs = sentAtMs;
    for (const listener of this.#listeners) listener({ ...message, batches }, startsAfresh);
  }

  /** The message that makes another replica equal to this one. */
  snapshot(): BusMessage {
    const batches = [...this.model.channels.values()].map((channel): Batch => {
      const events = snapshotOf(this.model, channel).flatMap(([, , , , , part]) => part);

      return [channel.name, channel.epoch, channel.sequence, [], events];
    });
    const halts = [...this.#halts].map(([name, ofBook]) => [name, [...ofBook]] as const);

    return { epoch: this.#epoch, batches, closedChannels: [], snapshot: { halts } };
  }

  /** A channel that the leader has not written to is empty, at sequence 0. Null for an invalid name. */
  channel(name: string): Channel | null {
    const known = this.model.channels.get(name);
    if (known) return known;

    const empty = createChannel(name);
    return empty && Object.assign(empty, { epoch: this.#epoch, isSynced: true });
  }

  /** Whether betting on the market has stopped at any time since its book stood at `position`. */
  wasHaltedSince({ ID, book }: HeldMarket, position: FeedPosition): boolean {
    const halts = this.#halts.get(book.name);
    const haltedAt = Math.max(halts?.get(ID) ?? 0, halts?.get(WHOLE_BOOK) ?? 0);

    return position.epoch !== book.epoch || haltedAt > position.sequence;
  }

  #fold(batch: Batch, isWholeChannel: boolean): boolean {
    const [name, , sequence, , events = []] = batch;
    const channel = this.channel(name);
    if (!channel) return false;

    if (isWholeChannel) channel.sequence = sequence - 1;
    this.model.channels.set(name, channel);
    const outcome = foldBatch(this.model, channel, batch);
    this.#hasGap ||= outcome === 'gap';
    if (outcome !== 'applied') return false;

    for (const event of events) {
      if (event.Kind === 'Suspension' && event.IsSuspended) {
        this.#noteHalt(name, WHOLE_BOOK, sequence);
      } else if (event.Kind === 'MarketUpdate' && event.Market.Status !== 'open') {
        this.#noteHalt(name, event.Market.ID, sequence);
      } else if (event.Kind === 'MarketRemove' || (event.Kind === 'MarketState' && event.Status !== 'open')) {
        this.#noteHalt(name, event.MarketID, sequence);
      }
    }
    return true;
  }

  #noteHalt(name: string, marketId: number, sequence: number): void {
    const halts = this.#halts.get(name) ?? new Map<number, number>();
    this.#halts.set(name, halts.set(marketId, sequence));
  }

  #close(name: string): void {
    closeChannel(this.model, name);
    this.#halts.delete(name);
  }
}
