import { randomBytes } from 'node:crypto';
import { type IncomingMessage, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import type { FastifyInstance } from 'fastify';
import { type WebSocket, WebSocketServer } from 'ws';
import { HEARTBEAT_INTERVAL_MS, HUB_PATH } from '#contract/hub.ts';
import { isSameOrigin } from '#server/http/origin.ts';
import type { Hub } from './hub.ts';

const TICK_MS = 50;
const MAX_CLIENT_FRAME_BYTES = 64 * 1024;
/** The oldest unused tokens give way, so that negotiating without connecting costs nothing. */
const MAX_UNUSED_TOKENS = 10_000;
const CLOSE_GRACE_MS = 1000;

/** Serves the hub over WebSockets, with or without SignalR's negotiation, and drives its timers. */
export function serveHub(app: FastifyInstance, hub: Hub): void {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_CLIENT_FRAME_BYTES });
  const unusedTokens = new Set<string>();
  const usedTokens = new Set<string>();

  app.post<{ Querystring: { negotiateVersion?: string } }>(`${HUB_PATH}/negotiate`, async ({ query }) => {
    const token = randomId();
    unusedTokens.add(token);
    for (const oldest of unusedTokens) {
      if (unusedTokens.size <= MAX_UNUSED_TOKENS) break;
      unusedTokens.delete(oldest);
    }

    const availableTransports = [{ transport: 'WebSockets', transferFormats: ['Text'] }];
    return Number(query.negotiateVersion) >= 1
      ? { negotiateVersion: 1, connectionId: randomId(), connectionToken: token, availableTransports }
      : { negotiateVersion: 0, connectionId: token, availableTransports };
  });

  app.server.on('upgrade', (request: IncomingMessage, stream: Duplex, head: Buffer) => {
    const [path, query] = (request.url ?? '').split('?');
    const token = new URLSearchParams(query).get('id');

    if (path !== HUB_PATH) return refuseUpgrade(stream, 404);
    if (!isSameOrigin(request.headers)) return refuseUpgrade(stream, 403);
    if (token !== null && !unusedTokens.delete(token))
      return refuseUpgrade(stream, usedTokens.has(token) ? 409 : 404);

    sockets.handleUpgrade(request, stream, head, (socket) => {
      attach(socket, hub);
      if (token === null) return;
      usedTokens.add(token);
      socket.on('close', () => usedTokens.delete(token));
    });
  });

  const timers = [
    setInterval(() => hub.flush(), TICK_MS),
    setInterval(() => hub.beat(), HEARTBEAT_INTERVAL_MS),
  ];
  app.addHook('preClose', async () => {
    for (const timer of timers) clearInterval(timer);
    hub.closeAll('The server is stopping.');
  });
}

function attach(socket: WebSocket, hub: Hub): void {
  const connection = hub.connect({
    get bufferedBytes() {
      return socket.bufferedAmount;
    },
    send: (frame) => socket.send(frame),
    close() {
      socket.close();
      setTimeout(() => socket.terminate(), CLOSE_GRACE_MS).unref();
    },
  });

  socket.on('message', (data) => connection.receive(data.toString()));
  socket.on('close', () => connection.close());
  socket.on('error', () => connection.close());
}

function refuseUpgrade(stream: Duplex, status: number): void {
  stream.on('error', () => {});
  stream.end(
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`,
    () => stream.destroy(),
  );
}

function randomId(): string {
  return randomBytes(16).toString('base64url');
}
