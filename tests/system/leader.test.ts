import { sql as raw } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { TicketStatus } from '#contract/tickets.ts';
import { LineResult } from '#core/leg.ts';
import type { FeedSource } from '#server/sources/source.ts';
import { ScriptedSource } from '#tests/support/scripted-source.ts';
import { ScriptedMatch } from '#tests/support/scripted-source-match.ts';
import { startTestServer } from '#tests/support/test-server.ts';
import { homeWins, LONG_MS, setUpWorld, ticketBecomes } from './world.ts';

const world = setUpWorld();

async function statusOf(OddID: number, player = world.player) {
  return (await player.call('POST /api/betslip/getSelectionsStatus', { OddIDs: [OddID] })).Selections[0];
}

test('a result that cannot be stored is not published until it is', async () => {
  const source = new ScriptedSource();
  const server = await startTestServer({ sources: [source] });
  onTestFinished(() => server.stop());
  const player = await server.addPlayer();
  const { winner } = await source.addMatch();

  await raw`alter table results add constraint outage check (false)`.execute(server.sql);
  const published = winner.settle({ home: LineResult.WIN });
  await expect.poll(() => server.errors[0]).toContain('Cannot store the feed');
  expect(await statusOf(winner.oddId('home'), player)).toMatchObject({ Result: LineResult.PENDING });

  await raw`alter table results drop constraint outage`.execute(server.sql);
  await published;
  expect(await statusOf(winner.oddId('home'), player)).toMatchObject({ Result: LineResult.WIN });
});

test("a silent source's prices lock while another's stay open, and the two may share a bet", async () => {
  const { player, source, server } = world;
  const quiet = new ScriptedSource('quiet');
  await server.restart({ sources: [source, quiet] });
  const [steady, stalling] = [await source.addMatch(), await quiet.addMatch()];

  quiet.goSilent();
  await expect.poll(() => statusOf(stalling.winner.oddId('home'))).toMatchObject({ Availability: 'stale' });
  expect(await player.refusedBet(homeWins([steady, stalling]))).toMatchObject({
    OddIDs: [stalling.winner.oddId('home')],
  });

  await quiet.send();
  expect((await player.bet(homeWins([steady, stalling]))).Status).toBe(TicketStatus.ACCEPTED);
});

test('after a restart a match resumes under its ids and settles, and a waiting bet is declined', async () => {
  const { player, source, server } = world;
  const match = await source.addMatch({ delayMs: LONG_MS });
  const accepted = await player.bet(homeWins([match]));
  await match.setScore(0, 0);
  const waiting = await player.bet(homeWins([match]));

  await server.restart();

  expect(await statusOf(match.winner.oddId('home'))).toMatchObject({ Availability: 'open' });
  await server.endWait(waiting);
  await ticketBecomes(player, waiting, { Status: TicketStatus.DECLINED });
  await match.finish(1, 0);
  await ticketBecomes(player, accepted, { Payout: '20.00' });
});

test('a match that cannot resume is voided but keeps its results, and its ids are not used again', async () => {
  const { player, source, server } = world;
  const match = await source.addMatch();
  const decided = await player.bet([match.total.pick('over')]);
  const undecided = await player.bet(homeWins([match]));
  await match.total.settle({ over: LineResult.WIN });

  source.resumes = false;
  await server.restart();

  await ticketBecomes(player, undecided, { Payout: '10.00' });
  await ticketBecomes(player, decided, { Payout: '19.00', IsResettled: false });
  const next = await source.addMatch();
  expect(next.id).toBeGreaterThan(match.id);
  expect(next.winner.id).toBeGreaterThan(match.total.oddId('under'));
});

test('the server is healthy without a source that never comes alive', async () => {
  const lifeless: FeedSource = {
    id: 'lifeless',
    kind: 'recording',
    canResume: () => false,
    async *run({ clock, signal }) {
      yield [];
      await clock.sleep(LONG_MS, signal);
    },
  };
  await world.server.restart({ sources: [lifeless], sourceWaitMs: 50 });

  expect((await fetch(`${world.server.url}/healthz`)).status).toBe(200);
});

test('the start waits for a source that speaks before it is alive', async () => {
  const match = new ScriptedMatch(world.source, { isLive: true }, 1);
  const slow: FeedSource = {
    id: 'slow',
    kind: 'recording',
    canResume: () => false,
    async *run({ clock, signal }) {
      yield [];
      await clock.sleep(500, signal);
      yield [...match.describe(), { kind: 'health', isAlive: true }];
    },
  };
  await world.server.restart({ sources: [slow] });

  expect((await world.player.call('GET /api/feed/live')).Matches).toMatchObject([{ SourceID: 'slow' }]);
});
