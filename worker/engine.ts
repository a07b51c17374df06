import { boardChannel } from '#contract/boards.ts';
import type { Heartbeat, UserEvent } from '#contract/hub.ts';
import type { Patch, QueryKey } from '#contract/worker.ts';
import type { ChannelMessage } from '#feed/message.ts';
import type { Channel } from '#feed/model.ts';
import { Boards } from './boards.ts';
import { EventLog } from './diagnostics/event-log.ts';
import { Meter } from './diagnostics/meter.ts';
import { MatchIndex } from './match-index.ts';
import { PriceTrails } from './price-trails.ts';
import { type Clocks, isServerTime } from './pulse.ts';
import { createQueries } from './queries.ts';
import { Topic } from './query.ts';
import { WorkerReplica } from './replica.ts';
import { Backlog } from './storage/backlog.ts';
import { Watches } from './watches.ts';

/** Everything between a hub message and a patch for the page. It has no timers and does no I/O. */
export class Engine {
  readonly replica: WorkerReplica;
  readonly backlog = new Backlog();
  readonly boards = new Boards();
  readonly meter: Meter;
  readonly eventLog: EventLog;
  readonly serverTimeMs: () => number;
  readonly #index = new MatchIndex();
  readonly #trails: PriceTrails;
  readonly #watches: Watches;
  readonly #onUrgent: () => void;
  readonly #clocks: Clocks;
  #userEvents: UserEvent[] = [];

  /** `onUrgent` asks for a patch now: anything but a moving price should not wait for the next tick. */
  constructor(clocks: Clocks, onUrgent: () => void) {
    this.#onUrgent = onUrgent;
    this.#clocks = clocks;
    this.replica = new WorkerReplica(clocks, {
      matchChanged: (matchId) => this.#matchChanged(matchId),
      applied: (channel, message) => this.#applied(channel, message),
      syncChanged: (channel) => this.#syncChanged(channel),
    });

    const { model, pulse, subscriptions } = this.replica;
    this.serverTimeMs = () => clocks.wallMs() + pulse.clockOffsetMs;
    this.meter = new Meter(clocks.monotonicMs);
    this.eventLog = new EventLog(this.replica, clocks.monotonicMs);
    this.#trails = new PriceTrails(model, this.serverTimeMs);
    this.#watches = new Watches(
      createQueries(this.replica, this.#index, this.#trails, this.boards),
      subscriptions,
    );
  }

  watch(added: readonly QueryKey[], removed: readonly QueryKey[]): void {
    for (const key of removed) this.#watches.remove(key);
    for (const key of added) this.#watches.add(key);

    this.replica.subscriptions.flush();
    if (added.length > 0) this.#onUrgent();
  }

  heartbeat(heartbeat: Heartbeat): void {
    this.replica.heartbeat(heartbeat);
    if (isServerTime(heartbeat[0])) this.meter.noteHeartbeat(heartbeat[0]);
    this.#watches.touch(Topic.status);
    if (!this.replica.isCurrent) this.#onUrgent();
  }

  userEvent(event: UserEvent): void {
    this.#userEvents.push(event);
    this.#onUrgent();
  }

  boardChanged(name: string, state: unknown): void {
    this.boards.receive(name, state);
    if (this.#watches.touch(boardChannel(name))) this.#onUrgent();
  }

  /** For changes that reach the model by no message, such as a restore. */
  reviewAll(): void {
    this.#watches.touchAll();
    this.#onUrgent();
  }

  /** The page may hold only part of the last patch, so the next one answers everything. */
  patchFailed(): void {
    this.#watches.forgetSent();
  }

  takePatch(): Patch {
    if (this.replica.checkPulse()) this.#watches.touchAll();
    this.eventLog.noteState();

    const userEvents = this.#userEvents;
    this.#userEvents = [];
    const { isCurrent, pulse } = this.replica;
    const lease = isCurrent ? { fromMs: this.#clocks.wallMs(), durationMs: pulse.remainingMs } : undefined;

    return { values: this.#watches.takeChanges(), userEvents, lease };
  }

  #matchChanged(matchId: number): void {
    this.backlog.noteMatch(matchId);

    if (this.#index.update(this.replica.model, matchId)) this.#watches.touch(Topic.index);
    if (this.#watches.touch(Topic.match(matchId))) this.#onUrgent();
  }

  #applied(channel: Channel, message: ChannelMessage): void {
    this.backlog.noteMessage(channel, message);
    this.meter.noteApplied(message);
    this.eventLog.noteApplied(message);
    this.#trails.note(channel, message[0] === 'Snapshot');

    const isPricesOnly = message[0] === 'Feed' && message[1][4] === undefined;
    if (isPricesOnly) this.#watches.touch(channel.name);
    else if (channel.type === 'book') this.#touchBook(channel.name, channel.matchId);
    else if (channel.type === 'directory') this.reviewAll();
    else if (message[0] === 'Snapshot' && message[1][3] === 0) this.#onUrgent();
  }

  #syncChanged(channel: Channel): void {
    this.eventLog.noteSyncChange(channel);
    if (!this.replica.model.channels.has(channel.name)) this.backlog.noteChannel(channel.name);

    if (channel.type === 'book') this.#touchBook(channel.name, channel.matchId);
    else this.reviewAll();
  }

  #touchBook(name: string, matchId: number): void {
    const hasCells = this.#watches.touch(name);
    if (this.#watches.touch(Topic.markets(matchId)) || hasCells) this.#onUrgent();
  }
}
