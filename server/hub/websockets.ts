import { type IncomingMessage, type Server, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import { HUB_PATH } from '#contract/hub.ts';
import type { Excess } from '#server/http/handlers.ts';
import { isTrustedOrigin, type OriginSettings } from '#server/http/origin.ts';
import { Compression } from './compression.ts';
import type { Connection } from './connection.ts';
import { REFUSALS } from './http-routes.ts';
import type { Hub } from './hub.ts';
import { CLOSE_GRACE_MS, MAX_FRAME_BYTES } from './limits.ts';
import type { Tokens } from './tokens.ts';

export interface Admission extends OriginSettings {
  countConnection?(request: IncomingMessage): Promise<Excess | null>;
}

/** A WebSocket may come with a negotiated token or without. */
export function serveWebSockets(
  server: Server,
  hub: Hub,
  tokens: Tokens,
  admission: Admission,
  compressUpTo: number,
): void {
  const compression = new Compression(hub, compressUpTo);
  const sockets = new WebSocketServer({
    noServer: true,
    maxPayload: MAX_FRAME_BYTES,
    perMessageDeflate: compression.options,
  });

  server.on('upgrade', async (request: IncomingMessage, stream: Duplex, head: Buffer) => {
    const [path, query] = (request.url ?? '').split('?');
    const token = new URLSearchParams(query).get('id');

    stream.on('error', () => {});

    if (path !== HUB_PATH) return refuseUpgrade(stream, [404, 'NotFound', `The hub is at ${HUB_PATH}.`]);
    if (!isTrustedOrigin(request.headers, admission)) return refuseUpgrade(stream, REFUSALS.foreign);

    // One with a token was counted when it negotiated.
    const excess = token === null && (await admission.countConnection?.(request));
    if (excess)
      return refuseUpgrade(stream, [429, excess.refusal.Name, excess.refusal.Message], excess.retryAfterS);
    if (token !== null && !tokens.isUnused(token))
      return refuseUpgrade(stream, tokens.linkOf(token) ? REFUSALS.inUse : REFUSALS.unknown);
    if (!hub.isAccepting) return refuseUpgrade(stream, REFUSALS.full);

    sockets.handleUpgrade(request, stream, head, (socket) => {
      const connection = attach(socket, stream, hub, compression);
      if (token === null) return;
      tokens.use(token, { transport: 'WebSockets', connection });
      socket.on('close', () => tokens.end(token));
    });
  });
}

function attach(socket: WebSocket, stream: Duplex, hub: Hub, compression: Compression): Connection {
  const mayDeflate = compression.createJudge();
  const connection = hub.connect({
    get bufferedBytes() {
      return socket.bufferedAmount;
    },
    // What the stream holds waits for a slow reader, and is no sign of our own load.
    send: (frame) =>
      socket.send(frame, { compress: mayDeflate(socket.bufferedAmount - stream.writableLength) }),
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

function refuseUpgrade(
  stream: Duplex,
  [status, Name, Message]: readonly [number, string, string],
  retryAfterS?: number,
): void {
  const body = JSON.stringify({ Name, Message });
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    'Connection: close',
    'Content-Type: application/json',
    `Content-Length: ${Buffer.byteLength(body)}`,
    ...(retryAfterS ? [`Retry-After: ${retryAfterS}`] : []),
  ];

  stream.end(`${head.join('\r\n')}\r\n\r\n${body}`, () => stream.destroy());
}
