import { expect, test } from 'vitest';
import { ApiClient } from '#tests/support/api-client.ts';
import { homeWins, setUpWorld } from './world.ts';

const world = setUpWorld();
const visitor = () => new ApiClient(world.server.url);
const idsOf = ({ Matches }: { Matches: readonly { ID: number }[] }) => Matches.map(({ ID }) => ID);

test('a match carries its links, counts, minute and logos, and an odd its signed line', async () => {
  const live = await world.source.addMatch({ isLive: true, spread: -0.75, logos: { home: '/crests/1.svg' } });
  await live.addLine('total', 3.5);
  await live.total.setStatus('suspended');
  await live.winner.setPrices({ home: 1.5, draw: 0, away: 2.5 });
  await live.setInfo({
    Status: 'half-time',
    IsClockStarted: false,
    ClockCorrection: 45 * 60_000,
    StreamUrl: 'https://stream.example/1',
    StreamType: 'iframe',
  });
  const one = { MatchID: live.id };

  const { Match } = await visitor().call('GET /api/feed/match', one);
  expect(Match).toMatchObject({
    HomeTeamLogo: '/crests/1.svg',
    MatchLink: `/live/soccer/testland/test-league/match/${live.id}`,
    SportType: { SportLink: '/sport/soccer' },
    Category: { CategoryLink: '/sport/soccer/testland', ID: Match.SportCategoryID },
    Tournament: { TournamentLink: '/sport/soccer/testland/test-league' },
    Info: { MatchMinute: 45 },
    BettingSourceType: 'simulation',
    IsActive: true,
    IsVisible: true,
    isIncomplete: false,
    OutcomesCount: 9,
    ActiveOdds: 6,
    ActiveMarkets: 3,
  });
  expect(
    Match.PreviewOdds.map((odd) => [odd.HeaderType, odd.TitleSuffix, odd.IsSuspended, odd.disabled]),
  ).toEqual([
    ['home', '', false, false],
    ['draw', '', true, true],
    ['away', '', false, false],
    ['home', '-0.75', false, false],
    ['away', '+0.75', false, false],
    ['over', '2.5', true, false],
    ['under', '2.5', true, false],
  ]);

  const { Markets } = await visitor().call('GET /api/feed/previewMarkets', one);
  expect(Markets.map(({ ID }) => ID)).toEqual(Match.PreviewMarketOrder);
  expect(await visitor().call('GET /api/feed/alternativeMarkets', one)).toMatchObject({
    Markets: [{ MarketSpecifications: { Line: 3.5 } }],
  });
  expect(await visitor().call('GET /api/feed/streamUrl', one)).toEqual({
    StreamUrl: 'https://stream.example/1',
    StreamType: 'iframe',
  });
});

test('each list has its own matches, in its own order', async () => {
  const inHours = (hours: number) => Date.now() + hours * 3_600_000;
  const top = { sport: 'handball', tournament: 'Élite Cup', isTop: true } as const;
  const later = await world.source.addMatch({ ...top, home: 'Köln', startsAtMs: inHours(5) });
  const sooner = await world.source.addMatch({ ...top, startsAtMs: inHours(2) });
  const outright = await world.source.addMatch({ ...top, isOutright: true });
  const game = await world.source.addMatch({ sport: 'counter-strike' });
  const liveGame = await world.source.addMatch({ sport: 'valorant', isLive: true });
  await world.player.bet(homeWins([sooner]));
  await world.player.bet(homeWins([later]));
  await (await world.server.addPlayer()).bet(homeWins([later]));

  expect(idsOf(await visitor().call('GET /api/feed/topMatches'))).toEqual([sooner.id, later.id]);
  expect(idsOf(await visitor().call('GET /api/feed/popularMatches'))).toEqual([later.id, sooner.id]);
  expect(idsOf(await visitor().call('GET /api/feed/outrights'))).toEqual([outright.id]);
  expect(idsOf(await visitor().call('GET /api/feed/esport'))).toEqual([liveGame.id, game.id]);
  expect(idsOf(await visitor().call('GET /api/feed/search', { Text: 'elite KOLN' }))).toEqual([later.id]);
  expect((await visitor().refusal('GET /api/feed/search', { Text: ' k ' })).Field).toBe('Text');

  const { Sports } = await visitor().call('GET /api/feed/popularSports');
  expect(Sports[0]).toMatchObject({ Sport: { Name: 'Handball' }, MatchesCount: 2 });
  expect(await visitor().call('GET /api/feed/topTournaments')).toMatchObject({
    Tournaments: [{ Tournament: { Name: 'Élite Cup' }, MatchesCount: 3 }],
  });
});
