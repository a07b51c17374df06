import type { Duplex } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import type { WebSocket } from 'ws';
import { HEARTBEAT_INTERVAL_MS } from '#contract/hub.ts';
import { systemClock } from '#server/clock.ts';
import { Hub } from '#server/hub/hub.ts';
import { encodeMessage } from '#server/hub/protocol.ts';
import { MESSAGES_PER_FRAME, type Workload } from './workload.ts';

const FRAMES_PER_WRITE = 100;

/** The real hub serves the snapshots. Then the prepared frames follow, as fast as the socket takes them. */
export class FloodConnection {
  readonly #socket: WebSocket;
  readonly #stream: Duplex;
  readonly #workload: Workload;
  #sent = 0;
  #isFlooded = false;

  constructor(socket: WebSocket, stream: Duplex, workload: Workload) {
    this.#stream = stream;
    this.#socket = socket;
    this.#workload = workload;

    const hub = new Hub(workload.replica, systemClock);
    const connection = hub.connect({
      get bufferedBytes() {
        return socket.bufferedAmount;
      },
      send: (frame) => {
        this.#sent += frame.match(/"target":"(Feed|Snapshot|Resumed)"/g)?.length ?? 0;
        socket.send(frame);
      },
      close: () => socket.close(),
    });

    const timers = [
      setInterval(() => hub.flush(), 10),
      setInterval(() => {
        if (this.#isFlooded) socket.send(encodeMessage('Heartbeat', [Date.now(), this.#sent]));
        else hub.beat();
      }, HEARTBEAT_INTERVAL_MS),
    ];
    // Once flooded it answers nothing, so a client that lost its place fails the check of its prices.
    socket.on('message', (data) => this.#isFlooded || connection.receive(data.toString()));
    socket.on('close', () => timers.forEach(clearInterval));
  }

  async flood(): Promise<void> {
    this.#isFlooded = true;

    const { frames } = this.#workload;

    // Many frames to a system call: the sender shares the browser's cores, which a real hub does not.
    for (let start = 0; start < frames.length; start += FRAMES_PER_WRITE) {
      this.#stream.cork();
      const written = frames.slice(start, start + FRAMES_PER_WRITE).map((frame) => {
        this.#sent += MESSAGES_PER_FRAME;
        return new Promise((resolve) => this.#socket.send(frame, { binary: false }, resolve));
      });
      this.#stream.uncork();

      await Promise.all(written);
      await setImmediate();
    }

    this.#sent += 1;
    this.#socket.send(this.#workload.lastMessage);
  }
}
