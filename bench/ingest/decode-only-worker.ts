// The stock SignalR client on the same frames, with a handler that only counts.

import { expose } from 'comlink';
import type { Batch } from '#contract/hub.ts';
import { stockConnection } from '../stock-client.ts';

let counted: Promise<number> = Promise.resolve(0);

const api = {
  async connect(hubUrl: string): Promise<void> {
    const connection = stockConnection(hubUrl);
    connection.on('Heartbeat', () => {});

    counted = new Promise((resolve) => {
      let changes = 0;
      connection.on('Feed', (...batch: Batch) => {
        if (batch[4]) resolve(changes);
        changes += batch[3].length / 2;
      });
    });
    await connection.start();
  },

  /** Resolves when the flood ends. */
  countChanges: (): Promise<number> => counted,
};

export type DecodeOnlyApi = typeof api;

expose(api);
