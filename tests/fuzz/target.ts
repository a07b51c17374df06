import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { FastifyInstance } from 'fastify';
import { UserType } from '#contract/users.ts';
import { MockProvider } from '#tests/support/mock-provider.ts';
import { PLAY_CONFIG, playEverything } from '#tests/support/play-everything.ts';
import { ScriptedSource } from '#tests/support/scripted-source.ts';
import { startTestServer } from '#tests/support/test-server.ts';

export interface Exchange {
  readonly key: string;
  readonly input: unknown;
  readonly answer: unknown;
}

export type Target = Awaited<ReturnType<typeof openTarget>>;

/** A real server on loopback, with the built site and a game provider. */
export async function openTarget() {
  if (!existsSync('dist/site/index.html')) throw new Error('The site is not built. Run: npm run build');

  const source = new ScriptedSource();
  const provider = await new MockProvider('pragmatic').start();
  const served = { app: undefined as unknown as FastifyInstance, paths: new Set<string>() };
  let recorded: Exchange[] | null = null;

  const server = await startTestServer({
    sources: [source],
    siteFolder: resolve('dist/site'),
    config: {
      ...PLAY_CONFIG,
      casino: { ...PLAY_CONFIG.casino, providers: { pragmatic: provider.settings } },
    },
    onApp(app) {
      served.app = app;
      app.addHook('onRoute', ({ url }) => void served.paths.add(url));
      app.addHook('onSend', async ({ method, routeOptions, query, body }, reply, payload) => {
        if (recorded) process.send?.({ shown: `the sound call ${method} ${routeOptions.url}` });
        if (!recorded || reply.statusCode !== 200 || !/^\{/.test(String(payload))) return;

        const input =
          method === 'GET' ? { ...(query as object) } : typeof body === 'string' ? JSON.parse(body) : body;
        recorded.push({ key: `${method} ${routeOptions.url}`, input, answer: JSON.parse(String(payload)) });
      });
    },
  });

  async function play() {
    const exchanges: Exchange[] = [];
    await forgetAttempts();
    recorded = exchanges;

    const cast = await playEverything(server, source);
    const demoUser = await server.addPlayer({ userType: UserType.DEMO_USER, currency: 'BTC', balance: '1' });
    const seat = await provider.seat(cast.player);
    await seat.play('1', '2');
    await seat.round().debit('1');
    await seat.balance();
    await cast.tables.poker.call('open');

    recorded = null;
    return { ...cast, demoUser, exchanges };
  }

  /** Otherwise the limits on guessing would soon answer in place of the routes. */
  const forgetAttempts = () => server.sql.deleteFrom('attempts').execute();
  let cast: Awaited<ReturnType<typeof play>>;

  return {
    server,
    provider,
    served,
    forgetAttempts,
    get cast() {
      return cast;
    },
    /** New accounts, with something in every state. */
    async play() {
      cast = await play();
    },
    /** Throws what the server has logged since the last call. */
    demandNoErrors() {
      const [first] = (server.errors as string[]).splice(0);
      if (first) throw new Error(first);
    },
    async close(): Promise<string[]> {
      const faults = await server.audit();
      await Promise.all([server.stop(), provider.stop()]);

      return [...faults, ...server.errors];
    },
  };
}
