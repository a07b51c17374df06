import type { FastifyInstance } from 'fastify';
import type { Feature, Features } from '#contract/features.ts';
import { agentRoutes } from '#contract/routes/agents.ts';
import { bonusRoutes } from '#contract/routes/bonuses.ts';
import { cashoutRoutes } from '#contract/routes/cashout.ts';
import { casinoRoutes } from '#contract/routes/casino.ts';
import { jackpotRoutes } from '#contract/routes/casino-jackpots.ts';
import { ROUTES } from '#contract/routes/index.ts';
import { loyaltyRoutes } from '#contract/routes/loyalty.ts';
import { sendRefusal } from '#server/http/handlers.ts';
import { refuse, refuseField } from '#server/refusal.ts';

/** A player can still use, or give up, what was granted before promotions were switched off. */
const FOR_HELD_BONUSES = ['GET /api/bonus/freeBets', 'GET /api/bonus/forfeit'];

const named = (pattern: RegExp): string[] => Object.keys(ROUTES).filter((key) => pattern.test(key));

/** Routes, and the features of which they need one. */
const ROUTE_NEEDS: readonly (readonly [readonly string[], ...Feature[]])[] = [
  [Object.keys({ ...casinoRoutes, ...jackpotRoutes }), 'casino', 'liveCasino'],
  [named(/esport/i), 'esports'],
  [named(/blog/i), 'blog'],
  [Object.keys(bonusRoutes).filter((key) => !FOR_HELD_BONUSES.includes(key)), 'promotions'],
  [named(/desk\/bonusCodes/), 'promotions'],
  [Object.keys(loyaltyRoutes), 'loyalty'],
  [Object.keys(agentRoutes), 'agents'],
  [Object.keys(cashoutRoutes), 'cashout'],
];

/** Answers 404 on the routes of each feature that is off. */
export function closeSwitchedOff(app: FastifyInstance, features: Features): void {
  const closed = new Map(
    ROUTE_NEEDS.flatMap(([keys, ...needs]) =>
      needs.some((feature) => features[feature])
        ? []
        : keys.map((key) => [key.split(' ')[1], needs[0]] as const),
    ),
  );
  if (closed.size === 0) return;

  app.addHook('preHandler', async ({ routeOptions, body }, reply) => {
    const feature = closed.get(routeOptions.url);
    if (feature) return sendRefusal(reply, refuse('NotFound', `This site does not offer ${feature}.`).reason);

    // A deposit and a transfer may carry a code too.
    const { BonusCode } = Object(body) as Record<string, unknown>;
    if (BonusCode && !features.promotions)
      return sendRefusal(reply, refuseField('BonusCode', 'this site does not offer promotions').reason);

    return undefined;
  });
}
