import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { thisMonth } from '#tests/support/agents.ts';
import { forecast, situationsIn } from '#tests/support/auditor/auditor.ts';
import { AGENTS, JACKPOT_BASIS_POINTS } from '#tests/support/auditor/books.ts';
import { GAMES } from '#tests/support/auditor/round.ts';
import { coveringSequences, SITUATIONS, sequences } from '#tests/support/auditor/sequences.ts';
import type { Intent } from '#tests/support/auditor/turn.ts';
import { MockProvider } from '#tests/support/mock-provider.ts';
import { MoneyDriver, type Site } from '#tests/support/money-driver.ts';
import { readLedger, readPlayer, readReport } from '#tests/support/money-readings.ts';
import { ENGINES } from '#tests/support/postgres.ts';
import { ScriptedSource } from '#tests/support/scripted-source.ts';
import { startTestServer } from '#tests/support/test-server.ts';
import { LONG_MS } from './world.ts';

/** Besides the few that are chosen to meet every situation. */
const RUNS = Number(process.env.PROPERTY_RUNS ?? 0);
/** The audit reads the whole ledger, so a long run moves on to a new one. */
const RUNS_PER_SERVER = 20;

const games = Object.entries(GAMES).map(([identifier, product]) => ({ identifier, product }));
const provider = await new MockProvider('egt', games).start();
afterAll(() => provider.stop());

async function openSite(engine: (typeof ENGINES)[number]): Promise<Site> {
  const source = new ScriptedSource();
  const pot = { id: 'far', name: 'Far', shareBasisPoints: JACKPOT_BASIS_POINTS, seed: 0, mustDropBy: 1e6 };
  const config = {
    casino: { providers: { egt: provider.settings }, jackpots: [pot] },
    payments: { sandboxStepMs: 0, approveAfterMs: LONG_MS },
  };

  return { source, provider, server: await startTestServer({ sources: [source], config, engine }) };
}

/** Gives the number of steps. */
async function check(site: Site, intents: readonly Intent[]): Promise<number> {
  const { steps, reports } = forecast(intents);
  const month = thisMonth();
  const driver = await new MoneyDriver(site).open();

  for (const [index, { request, ledger, players }] of steps.entries()) {
    const story = steps
      .slice(0, index + 1)
      .map((step) => `${JSON.stringify(step.request)} → ${step.ledger[step.request.who]}`);
    const after = `After\n${story.join('\n')}\n`;
    expect(await driver.perform(request), after).toBe(request.refusal);
    expect(await readLedger(site.server, driver.players), after).toEqual(ledger);

    for (const [name, view] of Object.entries(players)) {
      const isUntouched =
        name !== request.who && isDeepStrictEqual(view, (steps[index - 1] ?? steps[0]).players[name]);
      if (isUntouched && index < steps.length - 1) continue;

      const kinds = view.bonuses.map(({ kind }) => kind);
      expect(await readPlayer(driver.players[name], kinds), `${after}${name}`).toEqual(view);
    }
  }

  const { sql, errors, audit } = site.server;
  const entries = sql.selectFrom('ledger_entries').select(({ fn }) => fn.sum('amount').as('sum'));
  expect(Number((await entries.executeTakeFirstOrThrow()).sum)).toBe(0);
  expect([...errors, ...(await audit())]).toEqual([]);

  const reported = await Promise.all(
    AGENTS.map(async (agent) => [agent, await readReport(driver.players, agent)]),
  );
  fc.pre(isDeepStrictEqual(month, thisMonth()));
  expect(Object.fromEntries(reported)).toEqual(reports);
  return steps.length;
}

test.each(ENGINES)(
  "on %s, balances, bonuses, points and agents' reports agree with an independent auditor",
  { timeout: 900_000 + RUNS * 180_000 },
  async (engine) => {
    const examples = coveringSequences().map((intents) => [intents]);
    const counts = new Map(SITUATIONS.map((name) => [name, 0]));
    let site = await openSite(engine);
    let [runs, steps] = [0, 0];

    const agrees = fc.asyncProperty(sequences, async (intents) => {
      runs += 1;
      if (runs % RUNS_PER_SERVER === 0) site = await site.server.stop().then(() => openSite(engine));

      steps += await check(site, intents);
      for (const name of situationsIn(intents)) counts.set(name, (counts.get(name) ?? 0) + 1);
    });
    // Shrinking would replay hundreds of sequences, and a failure already tells its story up to the first difference.
    await fc
      .assert(agrees, { examples, numRuns: examples.length + RUNS, endOnFailure: true, reporter: rethrow })
      .finally(() => site.server.stop());

    if (process.env.PROPERTY_RUNS)
      console.info(`${runs} sequences of ${steps} steps in all`, Object.fromEntries(counts));
    expect(SITUATIONS.filter((name) => counts.get(name) === 0)).toEqual([]);
  },
);

function rethrow({ failed, errorInstance }: fc.RunDetails<unknown>): void {
  if (failed) throw errorInstance ?? new Error('Too many sequences were skipped.');
}
