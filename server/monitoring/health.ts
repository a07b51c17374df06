import type { FastifyInstance } from 'fastify';
import { sql as raw } from 'kysely';
import type { Sql } from '#server/database/database.ts';
import { within } from './within.ts';

export const PROBE_PATHS: readonly string[] = ['/healthz', '/livez', '/readyz'];

/** What must all hold for a node to be sent traffic, by name. */
export type Checks = Readonly<Record<string, () => boolean | Promise<boolean>>>;

/** `describe` gives further fields for `/readyz`. */
export function serveHealth(app: FastifyInstance, checks: Checks, describe = (): object => ({})): void {
  async function check(): Promise<{ IsReady: boolean; Checks: Record<string, boolean> }> {
    const results = await Promise.all(
      Object.entries(checks).map(async ([name, holds]) => [name, await holds()] as const),
    );

    return { IsReady: results.every(([, holds]) => holds), Checks: Object.fromEntries(results) };
  }

  app.get('/livez', (_request, reply) => reply.header('cache-control', 'no-store').send({ IsAlive: true }));

  for (const path of ['/healthz', '/readyz']) {
    app.get(path, async (_request, reply) => {
      const { IsReady, Checks } = await check();

      reply.code(IsReady ? 200 : 503).header('cache-control', 'no-store');
      return path === '/readyz' ? { IsReady, Checks, ...describe() } : { IsReady };
    });
  }
}

/** Anybody may probe, so probes that overlap share one query. */
export function databaseCheck(sql: Sql): () => Promise<boolean> {
  let asking: Promise<unknown> | null = null;

  return async () => {
    asking ??= raw`select 1`.execute(sql).finally(() => {
      asking = null;
    });
    return (await within(asking)) !== null;
  };
}
