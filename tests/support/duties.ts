import type { FastifyInstance } from 'fastify';
import type { Clock } from '#server/clock.ts';
import { Duties } from '#server/cluster/duties.ts';
import type { Sql } from '#server/database/database.ts';

/** For a part of the server that a test serves by itself, without an election. */
export function dutiesWhileOpen(app: FastifyInstance, sql: Sql, clock: Clock): Duties {
  const duties = new Duties(clock);
  app.addHook('onReady', () => duties.start(sql));
  app.addHook('preClose', () => duties.stop());

  return duties;
}
