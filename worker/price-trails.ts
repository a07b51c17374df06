import type { PriceTrail } from '#contract/worker.ts';
import type { Thousandths } from '#core/price.ts';
import type { Book, Channel, FeedModel } from '#feed/model.ts';

/** A longer trail starts again, which makes the page fetch what went before from the server. */
export const MAX_TRAIL_CHANGES = 300;

export interface Follower {
  readonly channel: string;
  readonly oddId: number;
  price: Thousandths | undefined;
  /** Undefined until the book is first synced. */
  trail: PriceTrail | undefined;
}

/** Records every change of the prices that the page charts. A patch shows only the last of each. */
export class PriceTrails {
  readonly #model: FeedModel;
  readonly #serverNow: () => number;
  readonly #followers = new Set<Follower>();

  constructor(model: FeedModel, serverNow: () => number) {
    this.#model = model;
    this.#serverNow = serverNow;
  }

  follow(channel: string, oddId: number): Follower {
    const follower: Follower = { channel, oddId, price: undefined, trail: undefined };
    const book = this.#model.channels.get(channel);
    if (book?.type === 'book' && book.isSynced) this.#advance(follower, book, true);

    this.#followers.add(follower);
    return follower;
  }

  leave(follower: Follower): void {
    this.#followers.delete(follower);
  }

  /** Call it after folding any message. A snapshot skips changes, so a trail cannot go on past one. */
  note(channel: Channel, isSnapshot: boolean): void {
    if (this.#followers.size === 0 || channel.type !== 'book') return;

    for (const follower of this.#followers) {
      if (follower.channel === channel.name) this.#advance(follower, channel, isSnapshot);
    }
  }

  #advance(follower: Follower, { epoch, sequence }: Book, isNewStart: boolean): void {
    const { trail, price: before } = follower;
    const price = this.#model.odds.get(follower.oddId)?.Value;
    follower.price = price;

    if (isNewStart || trail?.changes.length === MAX_TRAIL_CHANGES) {
      follower.trail = { epoch, sequence, changes: [] };
    } else if (trail && price !== undefined && price !== before) {
      follower.trail = {
        ...trail,
        changes: [...trail.changes, { sequence, timeMs: this.#serverNow(), price }],
      };
    }
  }
}
