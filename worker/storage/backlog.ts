import type { FeedEvent } from '#contract/feed-events.ts';
import type { ChannelMessage } from '#feed/message.ts';
import type { Channel, FeedModel } from '#feed/model.ts';

/** The most that the log takes between two checkpoints, counted in price changes. */
export const MAX_LOG_WEIGHT = 50_000;
const EVENT_WEIGHT = 20;

/** What storage has not caught up with. Noting a change costs next to nothing, and the notes are bounded. */
export class Backlog {
  /** Rows that are out of date, oldest first. */
  readonly matchIds = new Set<number>();
  readonly channels = new Set<string>();
  #messages: ChannelMessage[] = [];
  #weight = 0;
  #isOff = false;

  /** The log could not keep up, and starts again from the next checkpoint. */
  get isLogCut(): boolean {
    return this.#weight > MAX_LOG_WEIGHT;
  }

  get isOff(): boolean {
    return this.#isOff;
  }

  noteMatch(matchId: number): void {
    if (!this.#isOff) this.matchIds.add(matchId);
  }

  noteChannel(name: string): void {
    if (!this.#isOff) this.channels.add(name);
  }

  noteMessage(channel: Channel, message: ChannelMessage): void {
    if (this.#isOff || message[0] === 'Resumed') return;
    this.channels.add(channel.name);
    if (this.isLogCut) return;

    const events = message[0] === 'Feed' ? message[1][4] : message[1][5];
    this.#weight += 1 + (message[0] === 'Feed' ? message[1][3].length / 2 : 0);
    if (events) for (const event of events) this.#weight += weightOf(event);

    if (this.isLogCut) this.#messages = [];
    else this.#messages.push(message);
  }

  /** For when storage holds nothing to rely on. It also ends `switchOff`. */
  noteAll(model: FeedModel): void {
    this.#isOff = false;
    for (const matchId of model.listings.keys()) this.matchIds.add(matchId);
    for (const name of model.channels.keys()) this.channels.add(name);
  }

  /** What comes from the rows needs no writing back. */
  ignoring(change: () => void): void {
    const wasOff = this.#isOff;
    this.#isOff = true;
    try {
      change();
    } finally {
      this.#isOff = wasOff;
    }
  }

  takeMessages(): ChannelMessage[] {
    const messages = this.#messages;
    this.#messages = [];

    return messages;
  }

  restartLog(): void {
    this.#messages = [];
    this.#weight = 0;
  }

  /** Without storage nothing would ever clear the notes. */
  switchOff(): void {
    this.#isOff = true;
    this.matchIds.clear();
    this.channels.clear();
    this.restartLog();
  }
}

function weightOf(event: FeedEvent): number {
  const isWholeBook = event.Kind === 'InitPreviewMarkets' || event.Kind === 'InitAlternativeMarkets';

  return EVENT_WEIGHT * (isWholeBook ? 1 + event.Markets.length : 1);
}
