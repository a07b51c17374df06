import type { PerMessageDeflateOptions } from 'ws';
import type { Clock } from '#server/clock.ts';

/**
 * Each connection's frames have to be deflated apart, at several times the cost of sending them. With more
 * connections than this the hub sends plain text, which costs players data but delays no price.
 */
export const DEFAULT_COMPRESS_UP_TO = 250;

/** A connection whose frames have queued at the deflater for this long shows that the node is overloaded. */
export const LONGEST_QUEUE_MS = 250;
export const REST_MS = 30_000;

interface Crowd {
  readonly size: number;
  readonly clock: Pick<Clock, 'now'>;
}

/** Decides, frame by frame, whether the hub can afford to deflate. */
export class Compression {
  readonly #hub: Crowd;
  readonly #upTo: number;
  #restsUntilMs = Number.NEGATIVE_INFINITY;

  constructor(hub: Crowd, upTo: number) {
    this.#hub = hub;
    this.#upTo = upTo;
  }

  get options(): PerMessageDeflateOptions | false {
    return (
      this.#upTo > 0 && {
        // A 16 kB window still holds the last few dozen messages, and takes under half of zlib's usual memory.
        serverMaxWindowBits: 14,
        zlibDeflateOptions: { level: 3, memLevel: 6 },
        // A frame takes two turns of the event loop. At the usual ten at a time, a busy node falls ever further behind.
        concurrencyLimit: Math.max(this.#upTo, DEFAULT_COMPRESS_UP_TO),
      }
    );
  }

  /** For one connection. Ask it before each frame, with the bytes that still wait to be deflated. */
  createJudge(): (queuedBytes: number) => boolean {
    let emptyAtMs = 0;

    return (queuedBytes) => {
      const nowMs = this.#hub.clock.now();
      if (queuedBytes === 0) emptyAtMs = nowMs;
      else if (nowMs - emptyAtMs > LONGEST_QUEUE_MS) this.#restsUntilMs = nowMs + REST_MS;

      return this.#hub.size <= this.#upTo && nowMs >= this.#restsUntilMs;
    };
  }
}
