import type { Batch } from '#contract/hub.ts';

/** One step of the leader. An empty one is its heartbeat. */
export interface BusMessage {
  readonly epoch: number;
  /** A channel starts empty, and its first batch has sequence 1. */
  readonly batches: readonly Batch[];
  /** Channels that end with this step and never come back. */
  readonly closedChannels: readonly string[];
}

export interface Bus {
  publish(message: BusMessage): Promise<void>;
  subscribe(listener: (message: BusMessage) => void): void;
}

export function createMemoryBus(): Bus {
  const listeners: ((message: BusMessage) => void)[] = [];

  return {
    async publish(message) {
      for (const listener of listeners) listener(message);
    },
    subscribe(listener) {
      listeners.push(listener);
    },
  };
}
