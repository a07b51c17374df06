import type { IncomingMessage } from 'node:http';
import proxyAddress from '@fastify/proxy-addr';
import type { FastifyInstance } from 'fastify';
import { WALLET_PATH } from '#contract/game-wallet.ts';
import { HUB_PATH } from '#contract/hub.ts';
import { networkOf } from '#server/auth/attempts.ts';
import { CALLBACK_PATH } from '#server/cashier/provider.ts';
import type { Log } from '#server/log.ts';
import type { Rates } from '#server/production/mode.ts';
import { refuse } from '#server/refusal.ts';
import { errorMessage } from '#server/user-error.ts';
import type { Counters } from './counters.ts';
import { type Excess, sendExcess } from './handlers.ts';

const WINDOW_MS = 60_000;

const SUBJECTS: Readonly<Record<keyof Rates, string>> = {
  addressPerMinute: 'An address may make # requests',
  playerPerMinute: 'A player may make # requests',
  hubConnectionsPerMinute: 'An address may open # hub connections',
};

const NEGOTIATE_PATH = `${HUB_PATH}/negotiate`;

/** The site's files are cheap, an open hub connection has its own allowance, and a provider speaks for all its players. */
function isCounted(route: string): boolean {
  if (route === CALLBACK_PATH || route.startsWith(WALLET_PATH)) return false;

  return route.startsWith('/api/') || [NEGOTIATE_PATH, '/metrics', '/sitemap.xml'].includes(route);
}

export class RateLimits {
  readonly #rates: Rates;
  readonly #counters: Counters;
  readonly #log: Log;
  readonly #isTrustedProxy: (address: string, hop: number) => boolean;
  #isFailing = false;

  constructor(config: { limits: Rates; trustedProxies: readonly string[] }, counters: Counters, log: Log) {
    this.#rates = config.limits;
    this.#counters = counters;
    this.#log = log;
    this.#isTrustedProxy = proxyAddress.compile([...config.trustedProxies]);
  }

  /** Counts requests by address: after the hooks that add CORS headers, and before the body is read. */
  guard(app: FastifyInstance): void {
    app.addHook('preParsing', async ({ routeOptions: { url = '' }, raw, method }, reply) => {
      if (!isCounted(url) || method === 'OPTIONS') return;

      const excess = await (url === NEGOTIATE_PATH
        ? this.countHubConnection(raw)
        : this.#count('addressPerMinute', this.#networkOf(raw)));
      if (excess) await sendExcess(reply, excess);
    });
  }

  countPlayer(userId: number): Promise<Excess | null> {
    return this.#count('playerPerMinute', userId);
  }

  countHubConnection(request: IncomingMessage): Promise<Excess | null> {
    return this.#count('hubConnectionsPerMinute', this.#networkOf(request));
  }

  #networkOf(request: IncomingMessage): string {
    return networkOf({ address: proxyAddress(request, this.#isTrustedProxy) ?? '' });
  }

  async #count(rate: keyof Rates, subject: string | number): Promise<Excess | null> {
    const most = this.#rates[rate];
    if (most === null) return null;

    try {
      const { count, resetInMs } = await this.#counters.hit(`${rate}:${subject}`, WINDOW_MS);
      this.#isFailing = false;
      if (count <= most) return null;

      const retryAfterS = Math.max(1, Math.ceil(resetInMs / 1000));
      const message = `${SUBJECTS[rate].replace('#', String(most))} a minute. Try again in ${retryAfterS} s.`;
      return { refusal: refuse('TooManyAttempts', message, { Limit: '1' }).reason, retryAfterS };
    } catch (error) {
      // Players must still reach their money while the shared counters are down.
      if (!this.#isFailing)
        this.#log.warn(`Rate limits are off until counting works: ${errorMessage(error)}`);
      this.#isFailing = true;
      return null;
    }
  }
}
