import { LIST_KINDS } from '#contract/channels.ts';
import type { HubMethods, Subscription } from '#contract/hub.ts';
import { type Channel, closeChannel, type FeedModel, openChannel } from '#feed/model.ts';

/** Scrolling back to a row within this time finds its prices still live. */
export const GRACE_MS = 3000;
/** The hub sends no heartbeat while it owes an answer, so one that is this many late was lost. */
const HEARTBEATS_TO_ANSWER = 3;
/** Half of what the contract allows: with the longest names and positions, this still fits ASP.NET Core's default of 32 kB. */
export const CHANNELS_PER_CALL = 250;

export type CallHub = <Method extends keyof HubMethods>(
  method: Method,
  ...parameters: HubMethods[Method]
) => void;

interface Entry {
  readonly channel: Channel;
  holders: number;
  releasedAtMs: number;
  /** Whether the hub has been asked for the channel on this connection. */
  isOnHub: boolean;
  /** Heartbeats since the last request, while it is unanswered. */
  waited: number | null;
}

/** Which channels are wanted, counted by reference, and the hub calls that follow from that. */
export class Subscriptions {
  readonly #model: FeedModel;
  readonly #now: () => number;
  readonly #onChange: (channel: Channel) => void;
  readonly #entries = new Map<string, Entry>();
  readonly #toRequest = new Set<Entry>();
  #callHub: CallHub | null = null;
  #isHidden = false;
  /** How often a channel has been asked for again after a gap or a malformed event. */
  resyncs = 0;
  #isPostponed: ((channel: Channel) => boolean) | null = null;

  /** `onChange` hears of a channel that lost its sync or was closed. */
  constructor(model: FeedModel, now: () => number, onChange: (channel: Channel) => void) {
    this.#model = model;
    this.#now = now;
    this.#onChange = onChange;
  }

  hold(name: string): void {
    const entry = this.#entries.get(name) ?? this.#add(name);
    if (!entry) return;

    entry.holders += 1;
    if (!entry.isOnHub) this.#toRequest.add(entry);
  }

  release(name: string): void {
    const entry = this.#entries.get(name);
    if (!entry) return;

    entry.holders -= 1;
    entry.releasedAtMs = this.#now();
  }

  /** Channels restored from storage are kept for the grace period, in case the page asks for them. */
  adoptRestored(): void {
    for (const name of this.#model.channels.keys()) if (!this.#entries.has(name)) this.#add(name);
  }

  /** Holds back the requests for channels whose stored position is still being read. */
  postpone(isPostponed: ((channel: Channel) => boolean) | null): void {
    this.#isPostponed = isPostponed;
    this.flush();
  }

  /** Messages can still be on their way for a channel that we left, and they must not mark it synced. */
  channelFor(name: string): Channel | undefined {
    const entry = this.#entries.get(name);

    return entry?.isOnHub ? entry.channel : undefined;
  }

  /** Batches that overtake an answer look like gaps, so a channel is asked for only once at a time. */
  resync(name: string): void {
    const entry = this.#entries.get(name);
    if (entry?.waited !== null) return;

    this.#toRequest.add(entry);
    this.resyncs += 1;
  }

  noteSynced(name: string): void {
    const entry = this.#entries.get(name);
    if (entry) entry.waited = null;
  }

  noteHeartbeat(): void {
    for (const entry of this.#entries.values()) {
      if (entry.waited !== null && ++entry.waited >= HEARTBEATS_TO_ANSWER) this.#toRequest.add(entry);
    }
  }

  /** A new connection has no subscriptions; null means that there is none. */
  setConnection(callHub: CallHub | null): void {
    this.#callHub = callHub;
    for (const entry of this.#entries.values()) {
      entry.isOnHub = false;
      this.#reset(entry);
    }
  }

  /** Nobody sees a hidden tab's prices, so it leaves their channels and keeps what it had, locked. */
  setHidden(isHidden: boolean): void {
    if (isHidden === this.#isHidden) return;
    this.#isHidden = isHidden;

    const books = [...this.#entries.values()].filter((entry) => entry.channel.type === 'book');
    if (isHidden) this.#leave(books);
    for (const entry of books) this.#reset(entry);
  }

  /** Sends the requests that have built up. */
  flush(): void {
    if (!this.#callHub || this.#toRequest.size === 0) return;

    const due = [...this.#toRequest].filter(({ channel }) => !this.#isPostponed?.(channel));
    const entries = due.filter(({ channel }) => !this.#isHidden || channel.type !== 'book');
    const requests = entries.sort(byUrgency).map(subscriptionOf);

    for (const entry of due) this.#toRequest.delete(entry);
    for (const entry of entries) {
      entry.isOnHub = true;
      entry.waited = 0;
    }
    for (const chunk of chunksOf(requests)) this.#callHub('Subscribe', chunk);
  }

  /** Closes the channels whose grace period is over. */
  sweep(): void {
    const cutoffMs = this.#now() - GRACE_MS;
    const unused = [...this.#entries.values()].filter(
      (entry) => entry.holders === 0 && entry.releasedAtMs <= cutoffMs,
    );
    this.#leave(unused);

    for (const entry of unused) {
      this.#entries.delete(entry.channel.name);
      this.#toRequest.delete(entry);
      closeChannel(this.#model, entry.channel.name);
      this.#onChange(entry.channel);
    }
  }

  #add(name: string): Entry | undefined {
    const channel = openChannel(this.#model, name);
    if (!channel) return undefined;

    const entry = { channel, holders: 0, releasedAtMs: this.#now(), isOnHub: false, waited: null };
    this.#entries.set(name, entry);
    return entry;
  }

  #reset(entry: Entry): void {
    entry.channel.isSynced = false;
    entry.waited = null;
    if (entry.holders > 0) this.#toRequest.add(entry);
    this.#onChange(entry.channel);
  }

  #leave(entries: readonly Entry[]): void {
    const names = entries.filter((entry) => entry.isOnHub).map((entry) => entry.channel.name);
    for (const entry of entries) entry.isOnHub = false;
    for (const chunk of chunksOf(names)) this.#callHub?.('Unsubscribe', chunk);
  }
}

/** The hub answers in order, and what is on the screen should not wait behind a long list. Outrights, shown last, come last. */
function byUrgency(left: Entry, right: Entry): number {
  const rank = ({ channel }: Entry): number =>
    channel.type === 'list' ? 2 + LIST_KINDS.indexOf(channel.kind) : Number(channel.type === 'book');

  return rank(left) - rank(right);
}

/** Resuming a channel that is already flowing would repeat the batches that are on their way. */
function subscriptionOf({ channel, isOnHub }: Entry): Subscription {
  const { name, type, epoch, sequence } = channel;

  return type === 'book' || epoch === 0 || isOnHub
    ? { Channel: name }
    : { Channel: name, Epoch: epoch, Sequence: sequence };
}

function* chunksOf<Item>(items: readonly Item[]): Generator<Item[]> {
  for (let start = 0; start < items.length; start += CHANNELS_PER_CALL) {
    yield items.slice(start, start + CHANNELS_PER_CALL);
  }
}
