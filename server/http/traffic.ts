import type { IncomingMessage } from 'node:http';
import type { FastifyInstance } from 'fastify';
import { HUB_PATH } from '#contract/hub.ts';
import { PROBE_PATHS } from '#server/monitoring/health.ts';

const STOPPING = { Name: 'ServerBusy', Message: 'This server is stopping. Try again.' };

/**
 * The requests that came over a socket and are not yet answered. A stop waits for them before it closes Fastify,
 * because a closing Fastify refuses the calls that a house game's request makes to the wallet.
 */
export class Traffic {
  readonly #app: FastifyInstance;
  readonly #inFlight = new Set<IncomingMessage>();
  readonly #latecomers = new WeakSet<IncomingMessage>();
  #onIdle: (() => void) | null = null;

  constructor(app: FastifyInstance) {
    this.#app = app;

    app.server.prependListener('request', (request, response) => {
      if (this.#onIdle) return void this.#latecomers.add(request);

      this.#inFlight.add(request);
      response.once('close', () => {
        this.#inFlight.delete(request);
        if (this.#inFlight.size === 0) this.#onIdle?.();
      });
    });

    app.addHook('onRequest', ({ raw, routeOptions: { url = '' } }, reply, next) => {
      // A client that polls has yet to fetch the hub's farewell.
      if (!this.#latecomers.has(raw) || url === HUB_PATH || PROBE_PATHS.includes(url)) return next();

      reply.code(503).headers({ 'retry-after': 1, connection: 'close' }).send(STOPPING);
    });
  }

  /** Refuses new requests, lets the others finish, and closes the app. Gives how many the deadline cut off. */
  async close(deadlineMs: number): Promise<number> {
    const idle = new Promise<void>((resolve) => {
      this.#onIdle = resolve;
      if (this.#inFlight.size === 0) resolve();
    });

    let cutOff = 0;
    const deadline = setTimeout(() => {
      cutOff = this.#inFlight.size;
      this.#app.server.closeAllConnections();
      this.#onIdle?.();
    }, deadlineMs);

    await idle;
    await this.#app.close();
    clearTimeout(deadline);
    return cutOff;
  }
}
