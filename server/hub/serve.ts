import type { Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { HEARTBEAT_INTERVAL_MS } from '#contract/hub.ts';
import { keepFlushing, TICK_MS } from './cadence.ts';
import { DEFAULT_COMPRESS_UP_TO } from './compression.ts';
import { serveHttpTransports } from './http-routes.ts';
import type { Hub } from './hub.ts';
import { Tokens } from './tokens.ts';
import { type Admission, serveWebSockets } from './websockets.ts';

interface HubSettings extends Admission {
  readonly compressUpTo?: number | undefined;
}

/** Serves the hub over SignalR's three transports, and drives its timers. */
export function serveHub(app: FastifyInstance, hub: Hub, settings: HubSettings = {}): void {
  const { compressUpTo = DEFAULT_COMPRESS_UP_TO } = settings;
  const tokens = new Tokens(hub.clock);
  serveWebSockets(app.server, hub, tokens, settings, compressUpTo);
  app.register(async (scope) => serveHttpTransports(scope, hub, tokens, settings));

  const stopFlushing = keepFlushing(() => hub.flush());
  const heartbeats = setInterval(() => hub.beat(), HEARTBEAT_INTERVAL_MS);
  app.addHook('preClose', async () => {
    stopFlushing();
    clearInterval(heartbeats);
    hub.stop();
  });
  shedIdleSocketsOnClose(app);
}

/**
 * A stopping server waits for every socket. Node closes the idle ones only once, and never the spare ones that
 * a polling client has opened but not used.
 */
function shedIdleSocketsOnClose(app: FastifyInstance): void {
  const sockets = new Set<Socket>();
  app.server.on('connection', (socket: Socket) => {
    sockets.add(socket);
    socket.on('close', () => sockets.delete(socket));
  });

  app.addHook('preClose', async () => {
    const timer = setInterval(() => {
      app.server.closeIdleConnections();
      for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
      if (sockets.size === 0) clearInterval(timer);
    }, TICK_MS).unref();
  });
}
