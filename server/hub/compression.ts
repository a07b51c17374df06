import type { PerMessageDeflateOptions } from 'ws';

/**
 * Each connection's frames have to be deflated apart, at several times the cost of sending them. With more
 * connections than this the hub sends plain text, which costs players data but delays no price.
 */
export const DEFAULT_COMPRESS_UP_TO = 250;

/** A 16 kB window still holds the last few dozen messages, and takes under half of zlib's usual memory. */
export const DEFLATE: PerMessageDeflateOptions = {
  serverMaxWindowBits: 14,
  zlibDeflateOptions: { level: 3, memLevel: 6 },
};
