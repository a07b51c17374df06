// Invariant: listeners get an epoch's steps in order and without a gap, from its first step or from a snapshot.

import type { Bus, BusListener, BusMessage, Mirror } from '#server/bus.ts';
import { systemClock } from '#server/clock.ts';
import type { Log } from '#server/log.ts';
import { errorMessage } from '#server/user-error.ts';
import type { Appended, Entry, FeedStream, Position } from './feed-stream.ts';

const RETRY_MS = 100;
const ASK_AGAIN_MS = 500;
/** Making a snapshot holds up the feed, so the leader then rests for this many times as long. */
const SNAPSHOT_REST_FACTOR = 5;

/** The bus between nodes, on Redis Streams. */
export class RedisBus implements Bus {
  readonly #stream: FeedStream;
  readonly #log: Log;
  readonly #listeners: BusListener[] = [];
  readonly #closing = new AbortController();
  #reading: Promise<void> | undefined;
  #mirror: Mirror | undefined;
  /** Of the last step that the listeners got. */
  #position: Position = { epoch: 0, serial: 0 };
  #ownEpoch = 0;
  #highestEpoch = 0;
  #askAtMs = 0;
  #snapshotAtMs = 0;
  readonly #failing = new Set<'read' | 'write'>();

  constructor(stream: FeedStream, log: Log) {
    this.#stream = stream;
    this.#log = log;
  }

  get isReachable(): boolean {
    return this.#stream.isConnected && this.#failing.size === 0;
  }

  subscribe(listener: BusListener): void {
    this.#listeners.push(listener);
    this.#reading ??= this.#keepReading();
  }

  keepWhole(mirror: Mirror): void {
    this.#mirror = mirror;
  }

  async publish(message: BusMessage): Promise<boolean> {
    const { epoch } = message;
    if (epoch < this.#highestEpoch) return false;

    const sentAtMs = performance.now();
    const position = { epoch, serial: epoch === this.#position.epoch ? this.#position.serial + 1 : 1 };
    this.#ownEpoch = epoch;
    this.#highestEpoch = epoch;

    const appended = await this.#write(() =>
      this.#stream.append({ ...position, sentAtMs, step: JSON.stringify(message) }),
    );
    if (appended === 'fenced' || epoch < this.#highestEpoch) return false;

    this.#deliver(message, position, sentAtMs);
    if (appended === 'wanted' && sentAtMs >= this.#snapshotAtMs) await this.#shareSnapshot(sentAtMs);
    return true;
  }

  async close(): Promise<void> {
    this.#closing.abort();
    this.#stream.disconnect();
    await this.#reading;
  }

  async #shareSnapshot(sentAtMs: number): Promise<void> {
    const startedAtMs = performance.now();
    const position = this.#position;
    const snapshot = this.#mirror?.snapshot();
    if (!snapshot) return;

    await this.#write(async () => {
      await this.#stream.storeSnapshot(position, snapshot);
      return this.#stream.append({ ...position, sentAtMs, step: null });
    });
    this.#snapshotAtMs = performance.now() + SNAPSHOT_REST_FACTOR * (performance.now() - startedAtMs);
  }

  /** Null if it failed. Followers then see the gap, and ask for a snapshot. */
  async #write(write: () => Promise<Appended>): Promise<Appended | null> {
    try {
      const appended = await write();
      this.#noteSuccess('write');
      return appended;
    } catch (error) {
      this.#noteFailure('write', error);
      return null;
    }
  }

  async #keepReading(): Promise<void> {
    const { signal } = this.#closing;

    while (!signal.aborted) {
      try {
        const entries = await this.#stream.read();
        this.#noteSuccess('read');
        for (const entry of entries) await this.#take(entry);
      } catch (error) {
        this.#noteFailure('read', error);
        await systemClock.sleep(RETRY_MS, signal);
      }
    }
  }

  async #take(entry: Entry): Promise<void> {
    const { epoch, serial, sentAtMs, step } = entry;
    if (epoch < this.#highestEpoch || epoch === this.#ownEpoch) return;

    this.#highestEpoch = epoch;
    // Another node writes now, so a failure of ours is history.
    this.#noteSuccess('write');
    const isSameEpoch = epoch === this.#position.epoch;
    const reached = isSameEpoch ? this.#position.serial : 0;
    const isWhole = !(isSameEpoch && this.#mirror?.hasGap);
    if (serial > reached + 1) this.#mirror?.noteGap();

    if (step === null) {
      const snapshot = isWhole && serial <= reached ? null : await this.#stream.fetchSnapshot(entry);
      if (snapshot && epoch === this.#highestEpoch) this.#receive(() => snapshot, entry);
    } else if (isWhole && serial === reached + 1) {
      this.#receive(() => JSON.parse(step) as BusMessage, entry);
    } else if (sentAtMs >= this.#askAtMs) {
      // Only an entry that was sent after the last request can show that it went unanswered.
      this.#askAtMs = performance.now() + ASK_AGAIN_MS;
      await this.#stream.askForSnapshot();
    }
  }

  /** A step that cannot be applied counts as lost. */
  #receive(read: () => BusMessage, { epoch, serial, sentAtMs }: Entry): void {
    try {
      this.#deliver(read(), { epoch, serial }, sentAtMs);
    } catch (error) {
      this.#log.error('Cannot apply a step of the feed; asking for a snapshot.', error);
    }
  }

  #deliver(message: BusMessage, position: Position, sentAtMs: number): void {
    const ageMs = Math.max(0, performance.now() - sentAtMs);

    for (const listener of this.#listeners) listener(message, ageMs);
    this.#position = position;
  }

  #noteFailure(side: 'read' | 'write', cause: unknown): void {
    if (this.#failing.size === 0 && !this.#closing.signal.aborted) {
      const why = this.#stream.isConnected ? errorMessage(cause) : 'the connection is lost';
      this.#log.warn(`Cannot use Redis, and will keep trying: ${why}`);
    }
    this.#failing.add(side);
  }

  #noteSuccess(side: 'read' | 'write'): void {
    if (this.#failing.delete(side) && this.#failing.size === 0) this.#log.warn('Redis is back.');
  }
}
