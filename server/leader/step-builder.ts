import type { FeedEvent } from '#contract/feed-events.ts';
import type { Batch } from '#contract/hub.ts';
import type { Thousandths } from '#core/price.ts';
import type { BusMessage } from '#server/bus.ts';

interface Draft {
  readonly events: FeedEvent[];
  readonly prices: number[];
}

/** Gathers a step's changes into one numbered batch for each channel. */
export class StepBuilder {
  readonly #epoch: number;
  readonly #sequences = new Map<string, number>();
  readonly #drafts = new Map<string, Draft>();
  #closedChannels: string[] = [];

  constructor(epoch: number) {
    this.#epoch = epoch;
  }

  event(channel: string, event: FeedEvent): void {
    this.#draft(channel).events.push(event);
  }

  price(channel: string, oddId: number, price: Thousandths): void {
    this.#draft(channel).prices.push(oddId, price);
  }

  close(channel: string): void {
    this.#closedChannels.push(channel);
  }

  take(): BusMessage {
    const batches = [...this.#drafts].map(([channel, { events, prices }]): Batch => {
      const sequence = (this.#sequences.get(channel) ?? 0) + 1;
      this.#sequences.set(channel, sequence);

      const head = [channel, this.#epoch, sequence, prices] as const;
      return events.length > 0 ? [...head, events] : head;
    });

    const closedChannels = this.#closedChannels;
    for (const channel of closedChannels) this.#sequences.delete(channel);
    this.#closedChannels = [];
    this.#drafts.clear();

    return { epoch: this.#epoch, batches, closedChannels };
  }

  #draft(channel: string): Draft {
    const draft = this.#drafts.get(channel) ?? { events: [], prices: [] };
    this.#drafts.set(channel, draft);

    return draft;
  }
}
