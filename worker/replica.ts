import { DIRECTORY_CHANNEL } from '#contract/channels.ts';
import type { Heartbeat, HubMethods } from '#contract/hub.ts';
import type { FeedState } from '#contract/worker.ts';
import { findDirectory } from '#feed/availability.ts';
import { type ChannelMessage, foldMessage } from '#feed/message.ts';
import { type Channel, createModel, type FeedModel } from '#feed/model.ts';
import { type Clocks, isServerTime, Pulse } from './pulse.ts';
import { type CallHub, Subscriptions } from './subscriptions.ts';
import { Tally } from './tally.ts';

export interface ReplicaObserver {
  matchChanged(matchId: number): void;
  /** The message was folded. Most change only prices. */
  applied(channel: Channel, message: ChannelMessage): void;
  /** The channel gained or lost its sync, or was closed. */
  syncChanged(channel: Channel): void;
}

/** The worker's copy of the feed: folds the hub's messages, and mends whatever goes missing. */
export class WorkerReplica {
  readonly model: FeedModel;
  readonly subscriptions: Subscriptions;
  readonly pulse: Pulse;
  readonly #observer: ReplicaObserver;
  readonly #tally = new Tally();
  #heldLists: readonly string[] = [];
  #hasLostMessages = false;
  #hasTried = false;
  /** The pulse as `checkPulse` last found it, so that the answers of one patch agree. */
  isCurrent = false;

  constructor(clocks: Clocks, observer: ReplicaObserver) {
    this.#observer = observer;
    this.model = createModel((matchId) => observer.matchChanged(matchId));
    this.pulse = new Pulse(clocks);
    this.subscriptions = new Subscriptions(this.model, clocks.monotonicMs, (channel) =>
      observer.syncChanged(channel),
    );
    this.subscriptions.hold(DIRECTORY_CHANNEL);
  }

  get state(): FeedState {
    const directory = findDirectory(this.model);
    if (!this.isCurrent || !directory?.isSynced) return this.#hasTried ? 'stale' : 'connecting';

    return directory.sources.some((source) => source.IsAlive) ? 'live' : 'stale';
  }

  /** Whether every list is current, so that a match which is in none does not exist. */
  get hasWholeCatalogue(): boolean {
    return [DIRECTORY_CHANNEL, ...this.#heldLists].every((name) => this.model.channels.get(name)?.isSynced);
  }

  /** A connection that loses messages, or whose backlog never clears, is past mending. */
  get needsNewConnection(): boolean {
    return this.#hasLostMessages || this.pulse.isHopelesslyLate;
  }

  /** Whether `isCurrent` changed. */
  checkPulse(): boolean {
    const wasCurrent = this.isCurrent;
    this.isCurrent = this.pulse.isCurrent && !this.#hasLostMessages;
    this.#hasTried ||= this.state === 'live';

    return this.isCurrent !== wasCurrent;
  }

  /** Call it after folding stored data into the model. */
  adoptRestored(): void {
    this.subscriptions.adoptRestored();
    this.#followDirectory();
  }

  connected(callHub: CallHub): void {
    this.subscriptions.setConnection((method, ...parameters) => {
      if (method === 'Subscribe') this.#noteRequests(parameters as HubMethods['Subscribe']);
      callHub(method, ...parameters);
    });
    this.subscriptions.flush();
  }

  disconnected(): void {
    this.#hasTried = true;
    this.#hasLostMessages = false;
    this.#tally.reset();
    this.pulse.reset();
    this.subscriptions.setConnection(null);
  }

  receive(message: ChannelMessage): void {
    if (!this.#tally.admit(message)) return;
    const channel = this.subscriptions.channelFor(message[1][0]);
    if (!channel) return;

    const wasSynced = channel.isSynced;
    const outcome = foldMessage(this.model, channel, message);

    if (outcome === 'applied') {
      if (message[0] !== 'Feed' && channel.isSynced) this.subscriptions.noteSynced(channel.name);
      if (channel.type === 'directory') this.#followDirectory();
      this.#observer.applied(channel, message);
    } else if (outcome !== 'duplicate') {
      this.subscriptions.resync(channel.name);
      this.subscriptions.flush();
    }

    if (channel.isSynced !== wasSynced || outcome === 'malformed') this.#observer.syncChanged(channel);
  }

  heartbeat([serverTimeMs, sent]: Heartbeat): void {
    if (isServerTime(serverTimeMs)) this.pulse.hear(serverTimeMs);

    // If what was lost was a channel's last word, no gap will ever show it.
    this.#hasLostMessages ||= sent !== this.#tally.count;
    this.#tally.noteHeartbeat((name) => this.subscriptions.channelFor(name) !== undefined);

    this.subscriptions.noteHeartbeat();
    this.subscriptions.flush();
  }

  #noteRequests([requests]: HubMethods['Subscribe']): void {
    for (const { Channel } of requests) this.#tally.noteRequest(Channel);
  }

  #followDirectory(): void {
    const lists = findDirectory(this.model)?.lists ?? [];
    for (const name of lists) this.subscriptions.hold(name);
    for (const name of this.#heldLists) this.subscriptions.release(name);

    this.#heldLists = lists;
    this.subscriptions.flush();
  }
}
