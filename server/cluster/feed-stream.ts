// The feed as it lies in Redis: a bounded stream of steps, the highest epoch that wrote to it, and the latest snapshot.

import type { Redis } from 'ioredis';
import type { Batch } from '#contract/hub.ts';
import type { BusMessage, Halts } from '#server/bus.ts';

/** At ten steps a second, more than a follower can be behind and still be of use. */
const ENTRIES_KEPT = 1000;
const ENTRIES_PER_READ = 100;
const BLOCK_MS = 500;
const CHANNELS_PER_PART = 200;
const SNAPSHOT_KEPT_MS = 60_000;
/** A reading of Redis's clock is out by as much as its round trip. */
const TRUSTED_ROUND_TRIP_MS = 200;

/** The fence and the write are one step, so no deposed leader's entry follows one of its successor's. */
const APPEND = `
  if tonumber(ARGV[1]) < tonumber(redis.call('GET', KEYS[2]) or '0') then return 'fenced' end
  redis.call('SET', KEYS[2], ARGV[1])
  redis.call('XADD', KEYS[1], 'MAXLEN', ARGV[5], '*', 'epoch', ARGV[1], 'serial', ARGV[2], 'at', ARGV[3], 'step', ARGV[4])
  if ARGV[4] == '' then redis.call('DEL', KEYS[3]) end
  return redis.call('EXISTS', KEYS[3]) == 1 and 'wanted' or 'added'`;

/** An epoch's steps are numbered from 1, whether or not they reach Redis, so any loss shows. */
export interface Position {
  readonly epoch: number;
  readonly serial: number;
}

export interface Entry extends Position {
  /** On this process's `performance.now()`. */
  readonly sentAtMs: number;
  /** JSON, or null to say that a snapshot as of this position is ready. */
  readonly step: string | null;
}

/** `wanted` means added, and that some node has asked for a snapshot. */
export type Appended = 'added' | 'wanted' | 'fenced';

export class FeedStream {
  readonly #commands: Redis;
  /** A blocking read holds its connection. */
  readonly #reader: Redis;
  readonly #keys: Record<'stream' | 'epoch' | 'wanted' | 'snapshot', string>;
  readonly #entriesKept: number;
  #cursor: string | null = null;
  #mustSeek = true;
  /** Redis's clock less ours. Ages are told by that one clock, so the nodes' own need not agree. */
  #offsetMs: number | null = null;

  constructor(commands: Redis, reader: Redis, prefix: string, entriesKept = ENTRIES_KEPT) {
    this.#commands = commands;
    this.#reader = reader;
    this.#entriesKept = entriesKept;
    this.#keys = {
      stream: `${prefix}:feed`,
      epoch: `${prefix}:epoch`,
      wanted: `${prefix}:snapshot-wanted`,
      snapshot: `${prefix}:snapshot`,
    };
    reader.on('ready', () => {
      this.#mustSeek = true;
    });
  }

  get isConnected(): boolean {
    return this.#commands.status === 'ready' && this.#reader.status === 'ready';
  }

  /** Starts at the stream's end. After a reconnection it carries on, unless Redis has forgotten that far. */
  async seek(): Promise<void> {
    const [newest] = await this.#reader.xrevrange(this.#keys.stream, '+', '-', 'COUNT', 1);
    const end = newest?.[0] ?? '0-0';

    if (this.#cursor === null || Number.parseInt(end, 10) < Number.parseInt(this.#cursor, 10))
      this.#cursor = end;
    await this.#readClock();
    this.#mustSeek = false;
  }

  /** Waits half a second at most. */
  async read(): Promise<Entry[]> {
    if (this.#mustSeek) await this.seek();

    const from = [this.#keys.stream, this.#cursor ?? '$'];
    const [, streams] = await Promise.all([
      this.#readClock(),
      this.#reader.xread('COUNT', ENTRIES_PER_READ, 'BLOCK', BLOCK_MS, 'STREAMS', ...from),
    ]);

    return (streams?.[0]?.[1] ?? []).map(([id, [, epoch, , serial, , at, , step]]) => {
      this.#cursor = id;
      const sentAtMs = Math.min(Number(at), Number.parseInt(id, 10)) - (this.#offsetMs ?? 0);

      return { epoch: Number(epoch), serial: Number(serial), sentAtMs, step: step || null };
    });
  }

  append({ epoch, serial, sentAtMs, step }: Entry): Promise<Appended> {
    const keys = [this.#keys.stream, this.#keys.epoch, this.#keys.wanted];
    const values = [
      epoch,
      serial,
      Math.round(sentAtMs + (this.#offsetMs ?? 0)),
      step ?? '',
      this.#entriesKept,
    ];

    return this.#commands.eval(APPEND, keys.length, ...keys, ...values) as Promise<Appended>;
  }

  async askForSnapshot(): Promise<void> {
    await this.#commands.set(this.#keys.wanted, '1', 'PX', SNAPSHOT_KEPT_MS);
  }

  /** It lies beside the stream, so that only the nodes that need it fetch it. */
  async storeSnapshot(position: Position, { batches, snapshot }: BusMessage): Promise<void> {
    const key = this.#keys.snapshot;
    const writing = this.#commands.multi().del(key);

    writing.rpush(key, labelOf(position), JSON.stringify(snapshot?.halts ?? []));
    for (let start = 0; start < batches.length; start += CHANNELS_PER_PART)
      writing.rpush(key, JSON.stringify(batches.slice(start, start + CHANNELS_PER_PART)));
    await writing.pexpire(key, SNAPSHOT_KEPT_MS).exec();
  }

  /** Null if it has expired, or another has replaced it. */
  async fetchSnapshot(position: Position): Promise<BusMessage | null> {
    const [label, halts = '[]', ...parts] = await this.#reader.lrange(this.#keys.snapshot, 0, -1);
    if (label !== labelOf(position)) return null;

    return {
      epoch: position.epoch,
      batches: parts.flatMap((part) => JSON.parse(part) as Batch[]),
      closedChannels: [],
      snapshot: { halts: JSON.parse(halts) as Halts },
    };
  }

  disconnect(): void {
    this.#commands.disconnect();
    this.#reader.disconnect();
  }

  async #readClock(): Promise<void> {
    const askedAtMs = performance.now();
    const [seconds, microseconds] = await this.#reader.time();
    const offsetMs = Number(seconds) * 1000 + Number(microseconds) / 1000 - askedAtMs;
    const isQuick = performance.now() - askedAtMs <= TRUSTED_ROUND_TRIP_MS;

    // A slow reading can only be too high.
    this.#offsetMs = isQuick ? offsetMs : Math.min(offsetMs, this.#offsetMs ?? offsetMs);
  }
}

function labelOf({ epoch, serial }: Position): string {
  return `${epoch}.${serial}`;
}
