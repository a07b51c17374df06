import type { FastifyInstance } from 'fastify';
import type { RouteKey } from '#contract/routes/index.ts';
import { Outage } from '#server/outage.ts';
import type { NodeStatus } from './leadership.ts';

const NEED_THE_FEED: ReadonlySet<string> = new Set<RouteKey>([
  'POST /api/betslip/placeBet',
  'POST /api/cashout/create',
]);

/** A follower that has lost the bus refuses at once, and does not wait for its prices to grow stale. */
export function refuseWithoutFeed(app: FastifyInstance, status: () => NodeStatus): void {
  app.addHook('preHandler', async ({ method, routeOptions }) => {
    if (!NEED_THE_FEED.has(`${method} ${routeOptions.url}`)) return;

    const { isLeader, isBusReachable } = status();
    if (!isLeader && !isBusReachable)
      throw new Outage('The prices cannot be reached. Try again in a moment.');
  });
}
