import { type IncomingMessage, type Server, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import { HUB_PATH } from '#contract/hub.ts';
import { isTrustedOrigin } from '#server/http/origin.ts';
import { DEFLATE } from './compression.ts';
import type { Connection } from './connection.ts';
import type { Hub } from './hub.ts';
import { CLOSE_GRACE_MS, MAX_FRAME_BYTES } from './limits.ts';
import type { Tokens } from './tokens.ts';

/** A WebSocket may come with a negotiated token or without. */
export function serveWebSockets(
  server: Server,
  hub: Hub,
  tokens: Tokens,
  allowedOrigins: readonly string[],
  compressUpTo: number,
): void {
  const sockets = new WebSocketServer({
    noServer: true,
    maxPayload: MAX_FRAME_BYTES,
    perMessageDeflate: compressUpTo > 0 && DEFLATE,
  });

  server.on('upgrade', (request: IncomingMessage, stream: Duplex, head: Buffer) => {
    const [path, query] = (request.url ?? '').split('?');
    const token = new URLSearchParams(query).get('id');

    if (path !== HUB_PATH) return refuseUpgrade(stream, 404);
    if (!isTrustedOrigin(request.headers, allowedOrigins)) return refuseUpgrade(stream, 403);
    if (token !== null && !tokens.isUnused(token))
      return refuseUpgrade(stream, tokens.linkOf(token) ? 409 : 404);
    if (hub.isFull) return refuseUpgrade(stream, 503);

    sockets.handleUpgrade(request, stream, head, (socket) => {
      const connection = attach(socket, hub, compressUpTo);
      if (token === null) return;
      tokens.use(token, { transport: 'WebSockets', connection });
      socket.on('close', () => tokens.end(token));
    });
  });
}

function attach(socket: WebSocket, hub: Hub, compressUpTo: number): Connection {
  const connection = hub.connect({
    get bufferedBytes() {
      return socket.bufferedAmount;
    },
    send: (frame) => socket.send(frame, { compress: hub.size <= compressUpTo }),
    close() {
      socket.close();
      setTimeout(() => socket.terminate(), CLOSE_GRACE_MS).unref();
    },
  });

  socket.on('message', (data) => connection.receive(data.toString()));
  for (const frame of ['ping', 'pong']) socket.on(frame, () => connection.noteControlFrame());
  socket.on('close', () => connection.close());
  socket.on('error', () => connection.close());
  return connection;
}

function refuseUpgrade(stream: Duplex, status: number): void {
  stream.on('error', () => {});
  stream.end(
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`,
    () => stream.destroy(),
  );
}
