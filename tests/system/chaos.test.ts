import { expect, test } from 'vitest';
import { TicketStatus } from '#contract/tickets.ts';
import { betBody } from '#tests/support/api-client-player.ts';
import type { Command } from '#tests/support/chaos/punter.ts';
import { missingPrograms, runChaos } from '#tests/support/chaos/run.ts';
import { checkMoney } from '#tests/support/chaos/verify.ts';
import { TEST_DATABASE_URL } from '#tests/support/postgres.ts';
import { ScriptedSource } from '#tests/support/scripted-source.ts';
import { HAS_CLUSTER } from '#tests/support/test-cluster.ts';
import { startTestServer } from '#tests/support/test-server.ts';

test.runIf(HAS_CLUSTER && missingPrograms().length === 0)(
  'no bet is lost or doubled while a leader, Redis and PostgreSQL die',
  { timeout: 400_000 },
  async ({ signal }) => {
    const run = await runChaos({
      players: 20,
      matches: 4,
      thinkMs: 1500,
      calmMs: 2000,
      downMs: 1000,
      signal,
    });

    expect(run.faults).toEqual([]);
    expect(run.episodes).toHaveLength(4);
  },
);

test.runIf(TEST_DATABASE_URL)(
  "the run's check sees a lost, an unacknowledged and a changed bet",
  async () => {
    const source = new ScriptedSource();
    const server = await startTestServer({ sources: [source], engine: 'postgres' });

    try {
      const player = await server.addPlayer();
      const body = betBody([(await source.addMatch()).winner.pick('home')]);
      const [ticket] = (await player.call('POST /api/betslip/placeBet', body)).Tickets;
      const told = { kind: 'bet', requestId: body.RequestId, userId: player.id, ticket } as Command;
      const faultsOf = async (...commands: Command[]) => (await checkMoney(server.sql, commands)).join();

      expect(await faultsOf(told)).toBe('');
      expect(await faultsOf(told, { ...told, requestId: 'other' })).toContain('is lost');
      expect(await faultsOf({ ...told, ticket: undefined })).toContain('was told that it does not');
      expect(await faultsOf()).toContain('Nobody sent');

      await server.sql.updateTable('bets').set({ status: TicketStatus.DECLINED }).execute();
      expect(await faultsOf(told)).toMatch(/is now declined.*is not what their tickets make it/);
    } finally {
      await server.stop();
    }
  },
);
