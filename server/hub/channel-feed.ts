import { parseChannel } from '#contract/channels.ts';
import type { Batch, Subscription } from '#contract/hub.ts';
import { snapshotOf } from '#feed/snapshot.ts';
import type { Replica } from '#server/replica.ts';
import { encodeMessage } from './protocol.ts';

/** How many batches of a list a returning subscriber may have missed and still resume. */
export const RESUMABLE_BATCHES = 512;

export interface Subscriber {
  /** The batch is encoded once, for everybody. */
  deliver(batch: Batch, encoded: string): void;
  /** A new epoch began, or this node missed a step: every channel starts again from a snapshot. */
  restart(): void;
}

/** Who follows which channel, and what a newcomer to one must be sent. */
export class ChannelFeed {
  readonly #replica: Replica;
  readonly #subscribers = new Map<string, Set<Subscriber>>();
  readonly #recent = new Map<string, string[]>();

  constructor(replica: Replica) {
    this.#replica = replica;

    replica.listen(({ batches, snapshot }, startsAfresh) => {
      if (startsAfresh) this.#restart();

      for (const batch of batches) {
        // A snapshot's batches are whole channels, which nobody could resume with.
        if (snapshot || batch[2] === 1) this.#beginRecent(batch[0]);
        if (!snapshot) this.#fanOut(batch);
      }
    });
  }

  join(channel: string, subscriber: Subscriber): void {
    const subscribers = this.#subscribers.get(channel) ?? new Set();
    this.#subscribers.set(channel, subscribers.add(subscriber));
  }

  leave(channel: string, subscriber: Subscriber): void {
    const subscribers = this.#subscribers.get(channel);
    subscribers?.delete(subscriber);
    if (subscribers?.size === 0) this.#subscribers.delete(channel);
  }

  /** The encoded messages that bring a subscriber from its position to the present. */
  catchUp({ Channel, Epoch, Sequence }: Subscription): string[] {
    const channel = this.#replica.channel(Channel);
    if (!channel) return [];

    const recent = this.#recent.get(Channel);
    const missed = channel.sequence - (Sequence ?? Number.NaN);
    if (recent && Epoch === channel.epoch && missed >= 0 && missed <= recent.length) {
      const resumed = encodeMessage('Resumed', [Channel, channel.epoch, channel.sequence]);
      return [...recent.slice(recent.length - missed), resumed];
    }

    // A book that ended while its subscriber was behind has lost its count, and must not seem to go back.
    const hasEnded = channel.type === 'book' && channel.sequence === 0 && Epoch === channel.epoch;
    const present = hasEnded ? { ...channel, sequence: (Sequence ?? 0) + 1 } : channel;

    return snapshotOf(this.#replica.model, present).map((part) => encodeMessage('Snapshot', part));
  }

  #beginRecent(channel: string): void {
    if (parseChannel(channel)?.type !== 'book') this.#recent.set(channel, []);
  }

  #fanOut(batch: Batch): void {
    const [channel] = batch;
    const recent = this.#recent.get(channel);
    const subscribers = this.#subscribers.get(channel);
    if (!recent && !subscribers) return;

    const encoded = encodeMessage('Feed', batch);
    if (recent && recent.push(encoded) > RESUMABLE_BATCHES) recent.shift();
    for (const subscriber of subscribers ?? []) subscriber.deliver(batch, encoded);
  }

  #restart(): void {
    this.#recent.clear();
    const everybody = new Set([...this.#subscribers.values()].flatMap((subscribers) => [...subscribers]));
    for (const subscriber of everybody) subscriber.restart();
  }
}
