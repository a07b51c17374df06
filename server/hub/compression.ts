import type { PerMessageDeflateOptions } from 'ws';
import type { Clock } from '#server/clock.ts';
import { Allowance } from './allowance.ts';

export const DEFAULT_COMPRESSED_FRAMES_PER_SECOND = 4000;

/** Deflating so much costs about as much as handing a frame to zlib at all. */
const BYTES_PER_FRAME = 4096;

/** A 16 kB window still holds the last few dozen messages, and takes under half of zlib's usual memory. */
const DEFLATE: PerMessageDeflateOptions = {
  serverMaxWindowBits: 14,
  zlibDeflateOptions: { level: 3, memLevel: 6 },
};

/**
 * Each connection has to be deflated by itself, so a crowded hub cannot afford it for every frame. Past its
 * budget it sends them plain, which costs players data but never delays a price.
 */
export class Compression {
  readonly options: PerMessageDeflateOptions | false;
  readonly #allowance: Allowance;

  constructor(framesPerSecond: number, clock: Pick<Clock, 'now'>) {
    this.options = framesPerSecond > 0 && DEFLATE;
    this.#allowance = new Allowance({ perSecond: framesPerSecond, burst: framesPerSecond / 4 }, clock);
  }

  affords(frame: string): boolean {
    return this.#allowance.spend(1 + frame.length / BYTES_PER_FRAME);
  }
}
