// Invariants:
// - Only what the fold applied is kept, so nothing of an account can get in.
// - Each segment starts with the whole model, so the oldest one kept needs nothing before it.
// - Messages and match entries are held by reference, and written out only for an export.

import type { FeedLogEvent } from '#contract/feed-log.ts';
import type { FeedState } from '#contract/worker.ts';
import type { ChannelMessage } from '#feed/message.ts';
import type { Channel, FeedModel } from '#feed/model.ts';
import { snapshotOf } from '#feed/snapshot.ts';

/** In estimated characters of JSON. A segment is followed at half of this, and cut if it still gets there. */
export const MAX_SEGMENT_SIZE = 1_500_000;
export const LONGEST_SEGMENT_MS = 120_000;
/** Bounds the time that goes into copying the model, however fast the feed. */
export const SHORTEST_SEGMENT_MS = 5000;
/** A model of more matches and prices is too dear to copy in the background, so it keeps no history. */
export const MAX_MODEL_SIZE = 50_000;

const MESSAGE_SIZE = 50;
const NUMBER_SIZE = 7;
const EVENT_SIZE = 500;

export interface Segment {
  readonly startedAtMs: number;
  /** The model at the start: for each channel, the events that restore it. */
  readonly channels: readonly (readonly FeedLogEvent[])[];
  readonly state: FeedState;
  readonly events: FeedLogEvent[];
  readonly timesMs: number[];
  size: number;
  /** Whether something after its last event is missing. */
  isCut: boolean;
}

/** The last few minutes of the public feed, in memory, whether or not storage works. */
export class EventLog {
  readonly #replica: { readonly model: FeedModel; readonly state: FeedState };
  readonly #now: () => number;
  #segments: Segment[] = [];
  #recording: Segment | null = null;
  #state: FeedState = 'connecting';

  constructor(replica: { readonly model: FeedModel; readonly state: FeedState }, now: () => number) {
    this.#replica = replica;
    this.#now = now;
  }

  get spanMs(): number {
    return this.ageOf(this.#segments[0]);
  }

  ageOf(segment: Segment | undefined): number {
    return segment ? this.#now() - segment.startedAtMs : 0;
  }

  noteApplied(message: ChannelMessage): void {
    if (this.#recording) this.#add(message, sizeOf(message));
  }

  noteSyncChange({ name, isSynced }: Channel): void {
    if (!this.#recording || isSynced) return;

    this.#add([this.#replica.model.channels.has(name) ? 'Unsynced' : 'Closed', name], MESSAGE_SIZE);
  }

  noteState(): void {
    const { state } = this.#replica;
    if (state !== this.#state) this.#add(['State', state], MESSAGE_SIZE);
    this.#state = state;
  }

  /** Call it about once a second. Nothing is recorded before the first call. */
  tick(): void {
    const { model } = this.#replica;
    if (model.matches.size + model.odds.size > MAX_MODEL_SIZE) {
      this.#segments = [];
      this.#recording = null;
      return;
    }

    const last = this.#segments.at(-1);
    const ageMs = this.#now() - (last?.startedAtMs ?? Number.NEGATIVE_INFINITY);
    const isFull = (last?.size ?? 0) >= MAX_SEGMENT_SIZE / 2;
    if (ageMs < (isFull ? SHORTEST_SEGMENT_MS : LONGEST_SEGMENT_MS)) return;
    // The remaining parts of a snapshot would make no sense without the first.
    for (const channel of model.channels.values()) if (channel.incoming) return;

    this.#recording = this.present();
    this.#segments = [...this.#segments.slice(-1), this.#recording];
  }

  /** Oldest first. The last one ends with the model as it is now. */
  segments(): readonly Segment[] {
    this.noteState();

    return this.#recording ? this.#segments : [...this.#segments, this.present()];
  }

  #add(event: FeedLogEvent, size: number): void {
    const segment = this.#recording;
    if (!segment) return;

    segment.size += size;
    if (segment.size > MAX_SEGMENT_SIZE) {
      segment.isCut = true;
      this.#recording = null;
    } else {
      segment.events.push(event);
      segment.timesMs.push(this.#now());
    }
  }

  /** A segment that starts now. */
  present(): Segment {
    this.noteState();
    const { model, state } = this.#replica;
    const channels = [...model.channels.values()].map((channel): FeedLogEvent[] => [
      ...snapshotOf(model, channel).map((part) => ['Snapshot', part] as const),
      ...(channel.isSynced ? [] : [['Unsynced', channel.name] as const]),
    ]);

    return { startedAtMs: this.#now(), channels, state, events: [], timesMs: [], size: 0, isCut: false };
  }
}

function sizeOf(message: ChannelMessage): number {
  if (message[0] === 'Resumed') return MESSAGE_SIZE;

  let size = MESSAGE_SIZE + (message[0] === 'Feed' ? message[1][3].length * NUMBER_SIZE : 0);
  for (const event of (message[0] === 'Feed' ? message[1][4] : message[1][5]) ?? []) {
    const isWholeBook = event.Kind === 'InitPreviewMarkets' || event.Kind === 'InitAlternativeMarkets';
    size += EVENT_SIZE * (isWholeBook ? 1 + event.Markets.length : 1);
  }
  return size;
}
