import type { Duplex } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import type { WebSocket } from 'ws';
import { HEARTBEAT_INTERVAL_MS, type HubMethods } from '#contract/hub.ts';
import { encodeMessage, encodeRecord, RECORD_END } from '#server/hub/protocol.ts';
import { type Flood, MESSAGES_PER_FRAME, type Workload } from './workload.ts';

const FRAMES_PER_WRITE = 100;

interface Call {
  readonly protocol?: string;
  readonly target?: string;
  readonly arguments: HubMethods['Subscribe'];
}

/** Answers subscriptions with snapshots. Then the prepared frames follow, as fast as the socket takes them. */
export class FloodConnection {
  readonly #socket: WebSocket;
  readonly #stream: Duplex;
  readonly #workload: Workload;
  #sent = 0;
  #owed = 0;
  #answered: Promise<void> = Promise.resolve();
  #isFlooded = false;

  constructor(socket: WebSocket, stream: Duplex, workload: Workload) {
    this.#stream = stream;
    this.#socket = socket;
    this.#workload = workload;

    const timer = setInterval(() => this.#beat(), HEARTBEAT_INTERVAL_MS);
    socket.on('close', () => clearInterval(timer));
    socket.on('message', (data) => {
      for (const record of data.toString().split(RECORD_END).slice(0, -1))
        this.#answer(JSON.parse(record) as Call);
    });
  }

  async flood({ frames, lastMessage }: Flood): Promise<void> {
    this.#isFlooded = true;

    // Many frames to a system call: the sender shares the browser's cores, which a real hub does not.
    for (let start = 0; start < frames.length; start += FRAMES_PER_WRITE) {
      this.#stream.cork();
      const written = frames
        .slice(start, start + FRAMES_PER_WRITE)
        .map((frame) => this.#send(frame, MESSAGES_PER_FRAME));
      this.#stream.uncork();

      await Promise.all(written);
      await setImmediate();
    }
    await this.#send(lastMessage, 1);
  }

  #answer(call: Call): void {
    if (call.protocol) {
      this.#socket.send(encodeRecord({}));
      this.#beat();
    }
    // Once flooded it answers nothing, so a client that lost its place fails the check of its prices.
    if (call.target !== 'Subscribe' || this.#isFlooded) return;

    this.#owed += 1;
    this.#answered = this.#answered.then(async () => {
      for (const { Channel } of call.arguments[0]) {
        for (const message of this.#workload.snapshotOf(Channel)) await this.#send(message, 1);
      }
      this.#owed -= 1;
    });
  }

  #beat(): void {
    if (this.#owed === 0) this.#socket.send(encodeMessage('Heartbeat', [Date.now(), this.#sent]));
  }

  #send(frame: Buffer | string, messages: number): Promise<unknown> {
    this.#sent += messages;

    return new Promise((resolve) => this.#socket.send(frame, { binary: false }, resolve));
  }
}
