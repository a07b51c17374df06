import { expect, onTestFinished, test } from 'vitest';
import { createSimulator } from '#server/sources/simulator/simulator.ts';
import { ScriptedSource } from '#tests/support/scripted-source.ts';
import { startTestServer } from '#tests/support/test-server.ts';

const simulatorOf = (matches: number) => createSimulator({ seed: 3, matches, margin: 0.05 });

test('a small programme is whole at the start, and a smaller run or none keeps only the match with a bet', async () => {
  const server = await startTestServer({ sources: [simulatorOf(6)] });
  onTestFinished(() => server.stop());
  const player = await server.addPlayer();
  const upcoming = () => player.call('GET /api/feed/prematch', { PageSize: 100 });

  const { Matches, TotalRecords } = await upcoming();
  expect(TotalRecords).toBeGreaterThanOrEqual(70);

  const match = Matches.toSorted((left, right) => left.DateOfMatch.localeCompare(right.DateOfMatch)).at(-1);
  const odd = match?.PreviewOdds.find(({ IsSuspended }) => !IsSuspended);
  const ticket = await player.bet([{ OddID: odd?.ID ?? 0, Value: odd?.Value ?? '' }], {
    OddsChangePolicy: 2,
  });

  await server.restart({ sources: [simulatorOf(1)] });
  expect((await upcoming()).TotalRecords).toBeLessThan(20);

  await server.restart({ sources: [simulatorOf(0), new ScriptedSource()] });
  expect((await upcoming()).Matches.map(({ ID }) => ID)).toEqual([match?.ID]);
  expect(await player.ticket(ticket)).toMatchObject({ Payout: null, Selections: [{ Result: 0 }] });
  expect(server.errors).toEqual([]);
});
