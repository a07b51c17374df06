import type { ServerResponse } from 'node:http';
import type { Connection } from './connection.ts';
import type { Hub } from './hub.ts';
import { CLOSE_GRACE_MS } from './limits.ts';

/** Keeps proxies from storing, compressing or holding back what must arrive at once. */
export const UNBUFFERED_HEADERS = {
  'cache-control': 'no-cache, no-store, no-transform',
  'x-accel-buffering': 'no',
  'x-content-type-options': 'nosniff',
};

/** Carries a new connection's messages as server-sent events. */
export function openEventStream(hub: Hub, response: ServerResponse): Connection {
  response.writeHead(200, {
    ...UNBUFFERED_HEADERS,
    'content-type': 'text/event-stream',
    'content-encoding': 'identity',
    // A socket kept alive after its stream would hold up a server that is stopping.
    connection: 'close',
  });
  // Firefox reports the stream open only once some of its body has come.
  response.write(':\r\n');

  const connection = hub.connect({
    get bufferedBytes() {
      return response.writableLength;
    },
    // JSON escapes line breaks, so a frame is always one line.
    send: (frame) => void (response.writableEnded || response.write(`data: ${frame}\r\n\r\n`)),
    close() {
      response.end();
      setTimeout(() => response.destroy(), CLOSE_GRACE_MS).unref();
    },
  });

  response.on('close', () => connection.close());
  return connection;
}
