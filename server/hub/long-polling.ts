import type { ServerResponse } from 'node:http';
import type { Connection } from './connection.ts';
import { UNBUFFERED_HEADERS } from './event-stream.ts';
import type { Hub } from './hub.ts';
import { CLOSE_GRACE_MS, POLL_ABSENCE_MS, POLL_TIMEOUT_MS } from './limits.ts';
import type { Transport } from './outbox.ts';

/** An answer is read whole, so on a slow link a long one would look like silence. */
const ANSWER_TARGET_BYTES = 128 * 1024;

/** Keeps a new connection's messages until its client polls for them. */
export class LongPolling implements Transport {
  readonly connection: Connection;
  readonly #hub: Hub;
  readonly #onEnd: () => void;
  readonly #frames: string[] = [];
  #queuedBytes = 0;
  #waiting: ServerResponse | null = null;
  /** Only one answer is on its way at a time, or a heartbeat could overtake the data that it vouches for. */
  #leaving: ServerResponse | null = null;
  #polledAtMs: number;
  #isClosed = false;

  /** `onEnd` is called once there is nothing more to poll for. */
  constructor(hub: Hub, onEnd: () => void) {
    this.#hub = hub;
    this.#onEnd = onEnd;
    this.#polledAtMs = hub.clock.now();
    this.connection = hub.connect(this);
  }

  get bufferedBytes(): number {
    return this.#queuedBytes + (this.#leaving?.writableLength ?? 0);
  }

  poll(response: ServerResponse): void {
    this.#release(204);
    this.#waiting = response;
    this.#polledAtMs = this.#hub.clock.now();
    response.on('close', () => {
      if (this.#waiting === response) this.#waiting = null;
      if (this.#leaving === response) this.#leaving = null;
      this.#answer();
    });

    this.connection.notePoll();
    this.#answer();
  }

  send(frame: string): void {
    if (this.#isClosed) return;

    // The frames of one tick share an answer.
    if (this.#frames.push(frame) === 1) queueMicrotask(() => this.#answer());
    this.#queuedBytes += Buffer.byteLength(frame);
  }

  beat(nowMs: number): void {
    const waitedMs = nowMs - this.#polledAtMs;

    if (this.#waiting && waitedMs >= POLL_TIMEOUT_MS) {
      this.#polledAtMs = nowMs;
      this.#release(200);
    } else if (waitedMs > POLL_ABSENCE_MS) {
      this.connection.close('The client stopped polling.');
    }
  }

  /** The farewell waits a little for a client that is between two polls. */
  close(): void {
    this.#isClosed = true;
    this.#answer();
    setTimeout(() => this.#end(), CLOSE_GRACE_MS).unref();
  }

  /** The client has left, and wants no farewell. */
  delete(): void {
    this.#end();
    this.connection.close();
  }

  #answer(): void {
    if (!this.#waiting || this.#leaving) return;

    if (this.#frames.length > 0) {
      this.#leaving = this.#waiting;
      this.#release(200, this.#takeFrames());
    } else if (this.#isClosed) {
      this.#end();
    }
  }

  #takeFrames(): string {
    let count = 0;
    let bytes = 0;
    for (const frame of this.#frames) {
      count += 1;
      bytes += Buffer.byteLength(frame);
      if (bytes >= ANSWER_TARGET_BYTES) break;
    }

    this.#queuedBytes -= bytes;
    return this.#frames.splice(0, count).join('');
  }

  #release(status: 200 | 204, body = ''): void {
    if (this.#waiting) answerPoll(this.#waiting, status, body);
    this.#waiting = null;
  }

  #end(): void {
    this.#release(204);
    this.#leaving?.destroy();
    this.#onEnd();
  }
}

/** 200 asks for another poll, even if it is empty; 204 says that there is no point. */
export function answerPoll(response: ServerResponse, status: 200 | 204, body = ''): void {
  const content = { 'content-type': 'text/plain; charset=utf-8', 'content-length': Buffer.byteLength(body) };

  response.writeHead(status, { ...UNBUFFERED_HEADERS, ...(status === 200 && content) }).end(body);
}
