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
  readonly #workload: Workload;
  #sent = 0;
  #isFlooded = false;

  constructor(socket: WebSocket, workload: Workload) {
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

    for (const [index, frame] of this.#workload.frames.entries()) {
      this.#sent += MESSAGES_PER_FRAME;
      if (index % FRAMES_PER_WRITE > 0) {
        this.#socket.send(frame, { binary: false });
        continue;
      }
      await new Promise((resolve) =>
        this.#socket.send(frame, { binary: false }, () => setImmediate(resolve)),
      );
    }

    this.#sent += 1;
    this.#socket.send(this.#workload.lastMessage);
  }
}
