import type { Batch } from '#contract/hub.ts';

/** By book, each market's id (0 for the whole book) and the sequence of the last batch that halted it. */
export type Halts = readonly (readonly [channel: string, halts: readonly (readonly [number, number])[]])[];

/** One step of the leader. An empty one is its heartbeat. */
export interface BusMessage {
  readonly epoch: number;
  /** A channel starts empty, and its first batch has sequence 1. */
  readonly batches: readonly Batch[];
  /** Channels that end with this step and never come back. */
  readonly closedChannels: readonly string[];
  /** Marks a snapshot: each batch is a whole channel at its present sequence, and no other channel exists. */
  readonly snapshot?: { readonly halts: Halts };
}

/** `ageMs` is how long ago the leader sent the message. */
export type BusListener = (message: BusMessage, ageMs: number) => void;

/** A node's copy of the feed. */
export interface Mirror {
  readonly hasGap: boolean;
  /** A step is known to be missing, and it may have suspended anything. */
  noteGap(): void;
  snapshot(): BusMessage;
}

export interface Bus {
  readonly isReachable: boolean;
  /**
   * One call at a time. This node's listeners have the message when it resolves, even if the bus is away.
   * False, and nobody gets it, once a later epoch has been published.
   */
  publish(message: BusMessage): Promise<boolean>;
  subscribe(listener: BusListener): void;
  /** On a bus that can lose messages, a leader's mirror gives the snapshots, and a follower's gets them. */
  keepWhole?(mirror: Mirror): void;
}

export function createMemoryBus(): Bus {
  const listeners: BusListener[] = [];
  let epoch = 0;

  return {
    isReachable: true,
    async publish(message) {
      if (message.epoch < epoch) return false;

      epoch = message.epoch;
      for (const listener of listeners) listener(message, 0);
      return true;
    },
    subscribe(listener) {
      listeners.push(listener);
    },
  };
}
