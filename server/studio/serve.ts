import type { FastifyInstance } from 'fastify';
import type { z } from 'zod';
import { STUDIO_ROUTES, type StudioCall, type StudioOutput, type StudioRoute } from '#contract/studio.ts';
import { STUDIO_API_PATH } from '#contract/studio-launch.ts';
import { describeInvalid, sendRefusal } from '#server/http/handlers.ts';
import { OPEN_TO_ANY_ORIGIN, PREFLIGHT_LIFETIME_S } from '#server/http/origin.ts';
import { Outage } from '#server/outage.ts';
import { type Answer, refuse } from '#server/refusal.ts';
import { findHouseGame, type HouseGame } from './games.ts';
import { type Guest, WALLET_UNAVAILABLE, type WalletClient } from './wallet-client.ts';

/** Who is playing what, as the wallet says of the call's token. */
export interface Visit {
  readonly guest: Guest;
  readonly game: HouseGame;
}

export type StudioHandlers = {
  [Call in StudioCall]: (
    input: z.output<(typeof STUDIO_ROUTES)[Call]['input']>,
    visit: Visit,
  ) => Promise<Answer<StudioOutput<Call>>>;
};

/** A sandboxed frame's origin is `null`. These routes read no cookie, so any origin may call them. */
export function serveStudio(app: FastifyInstance, wallet: WalletClient, handlers: StudioHandlers): void {
  async function answer(call: StudioCall, body: unknown): Promise<Answer<unknown>> {
    const route: StudioRoute = STUDIO_ROUTES[call];
    const input = route.input.safeParse(body ?? {});
    if (!input.success) return { ok: false, reason: describeInvalid(input.error) };

    const guest = await wallet.identify(input.data.Token);
    // No refusal: this may be the repeat of a command that did run, and the frame must go on asking.
    if (guest === WALLET_UNAVAILABLE)
      throw new Outage('The wallet cannot be reached. Try again in a moment.');
    if (!guest.ok) return guest;

    const game = findHouseGame(guest.value.game);
    if (!game) return refuse('NotFound', 'This session is not for a house game.');

    const handler = handlers[call] as (input: unknown, visit: Visit) => Promise<Answer<unknown>>;
    return handler(input.data, { guest: guest.value, game });
  }

  for (const call of Object.keys(STUDIO_ROUTES) as StudioCall[]) {
    app.route({
      method: ['POST', 'OPTIONS'],
      url: `${STUDIO_API_PATH}/${call}`,
      config: OPEN_TO_ANY_ORIGIN,
      async onRequest(_request, reply) {
        reply.headers({
          'access-control-allow-origin': '*',
          'access-control-allow-headers': 'content-type',
          'access-control-max-age': PREFLIGHT_LIFETIME_S,
        });
      },
      async handler({ method, body }, reply) {
        if (method === 'OPTIONS') return reply.code(204).send();

        const answered = await answer(call, body);
        return answered.ok ? answered.value : sendRefusal(reply, answered.reason);
      },
    });
  }
}
