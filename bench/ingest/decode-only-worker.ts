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

  /** The ceiling of any client: a bare socket that reads nothing, and looks only for the flood's end. */
  listen(hubUrl: string): Promise<unknown> {
    const socket = new WebSocket(hubUrl.replace('http', 'ws'));
    counted = new Promise((resolve) => {
      socket.onmessage = ({ data }: MessageEvent<string>) => data.endsWith('}]]}\x1e') && resolve(0);
    });

    return new Promise((resolve) => socket.addEventListener('open', () => resolve(null)));
  },

  /** Resolves when the flood ends. */
  countChanges: (): Promise<number> => counted,
};

export type DecodeOnlyApi = typeof api;

expose(api);
