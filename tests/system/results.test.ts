import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { MarketType, type Verdict } from '#contract/market.ts';
import type { SettledMarket } from '#contract/routes/results.ts';
import { LineResult, lineResultName } from '#core/leg.ts';
import { forgetMatchesBefore } from '#server/leader/pruning.ts';
import type { SourceMarket, SourceMatch } from '#server/sources/source.ts';
import type { MatchOptions } from '#tests/support/scripted-source-match.ts';
import { homeWins, onEachEngine, ticketBecomes } from './world.ts';

const HOUR_MS = 3_600_000;
const { WIN, LOST } = LineResult;

/** Each market as `Winner: home WIN, away LOST`. */
const verdictsOf = (markets: readonly SettledMarket[]): string[] =>
  markets.map(
    ({ Name, Odds }) =>
      `${Name}: ${Odds.map((odd) => `${odd.Title} ${lineResultName(odd.Result)}`).join(', ')}`,
  );

function raceMarket(runners: readonly string[]): SourceMarket {
  return {
    ...{ key: 'win', name: 'Win', rank: 1, winners: 1, status: 'open', betDelayMs: 0 },
    ...{ isPreview: true, isDisplayOnly: false },
    specifications: { Type: MarketType.RACE_WINNER, Period: 'match' },
    outcomes: runners.map((title) => ({ key: title, title })),
  };
}

function finishedRace(name: string, startsAtMs: number): SourceMatch {
  return {
    ...{ key: randomUUID(), name, teams: null, sport: 'horse-racing', startsAtMs, isOutright: false },
    category: { name: 'Testland', rank: 1 },
    tournament: { name, rank: 1 },
    info: { Status: 'finished' },
  };
}

onEachEngine({}, (world) => {
  const preview = (id: number) =>
    world.player.call('GET /api/results/preview/byId', { id, langcode: 'en-US' });
  const others = async (Id: number) =>
    verdictsOf(
      (await world.player.call('GET /api/results/alternative/byId', { Id, langCode: 'en-US' })).Markets,
    );

  async function played(options: MatchOptions) {
    const match = await world.source.addMatch(options);
    await match.finish(1, 0);

    return match;
  }

  test('a match has a result once it is over, and it follows a correction and outlives a restart', async () => {
    const { source, server, player } = world;
    const match = await source.addMatch({ isLive: true, tournament: 'Corrected Cup' });
    await match.addLine('total', 3.25);
    await match.total.settle({ over: WIN });
    for (const [route, input] of [
      ['GET /api/results/preview/byId', { id: match.id }],
      ['GET /api/results/alternative/byId', { Id: match.id }],
      ['GET /api/results/tournaments/ByMatch', { MatchId: match.id }],
    ] as const) {
      expect((await player.refusal(route, input)).Name).toBe('NotFound');
    }

    await match.finish(3, 1);
    expect(await others(match.id)).toEqual(['Total 3.25: over WIN, under LOST']);
    await match.finish(1, 2);
    await match.remove();
    await server.restart();

    const { Match, Winners, Markets } = await preview(match.id);
    expect(Match).toMatchObject({ ID: match.id, IsFinished: true, Info: { HomeScore: 1, AwayScore: 2 } });
    expect(Winners).toEqual([]);
    expect(verdictsOf(Markets)).toEqual([
      'Winner: home LOST, draw LOST, away WIN',
      'Spread -0.5: home LOST, away WIN',
      'Total 2.5: over WIN, under LOST',
    ]);
    expect(Markets[1]?.Odds[1]).toMatchObject({ ID: match.spread.oddId('away'), SpecialBetValue: 0.5 });
    expect(await others(match.id)).toEqual(['Total 3.25: over HALFLOSE, under HALFWIN']);
    expect(await player.call('GET /api/results/tournaments/ByMatch', { MatchId: match.id })).toMatchObject({
      Tournaments: [{ Tournament: { Name: 'Corrected Cup' }, MatchesCount: 1 }],
    });
  });

  test('markets and outcomes that were hidden before a restart still get their verdicts', async () => {
    const match = await world.source.addMatch();
    const about = { matchKey: match.key, marketKey: 'win' };
    const define = (...runners: string[]) =>
      world.source.send({ kind: 'market', ...about, market: { ...raceMarket(runners), isPreview: false } });
    await define('Ash', 'Birch');
    await define('Birch', 'Cedar');
    await world.source.send({ kind: 'market-removed', ...about });

    await world.server.restart();
    await world.source.send({ kind: 'settlement', ...about, verdicts: [['Birch', { result: WIN }]] });
    await match.finish(0, 0);
    expect(await others(match.id)).toEqual(['Win: Ash PENDING, Birch WIN, Cedar PENDING']);

    await match.remove();
    expect(await others(match.id)).toEqual(['Win: Ash CANCELLED, Birch WIN, Cedar CANCELLED']);
  });

  test('a match that is called off keeps what was decided, and the rest is void', async () => {
    const { source, server } = world;
    const postponed = await source.addMatch();
    const [abandoned, lost] = [
      await source.addMatch({ isLive: true }),
      await source.addMatch({ isLive: true }),
    ];
    for (const match of [abandoned, lost]) {
      await match.setScore(2, 1);
      await match.total.settle({ over: WIN, under: LOST });
    }
    await postponed.abandon();
    await abandoned.abandon();

    source.resumes = false;
    await server.restart();
    source.resumes = true;

    const results = await Promise.all([postponed, abandoned, lost].map(({ id }) => preview(id)));
    expect(results.map(({ Match }) => Match.Info)).toEqual([
      { Status: 'postponed' },
      { Status: 'abandoned', HomeScore: 2, AwayScore: 1 },
      // Goals are not stored one by one, so its score is not known.
      { Status: 'abandoned' },
    ]);
    expect(results.map(({ Markets }) => verdictsOf(Markets).slice(1))).toEqual([
      ['Spread -0.5: home CANCELLED, away CANCELLED', 'Total 2.5: over CANCELLED, under CANCELLED'],
      ['Spread -0.5: home CANCELLED, away CANCELLED', 'Total 2.5: over WIN, under LOST'],
      ['Spread -0.5: home CANCELLED, away CANCELLED', 'Total 2.5: over WIN, under LOST'],
    ]);
  });

  test('a race that is sent, settled and removed in one step is told by its winners', async () => {
    const match = finishedRace('Photo Stakes', Date.now() - 6 * 24 * HOUR_MS);
    const tie: Verdict = { result: WIN, deadHeat: { places: 1, tied: 2 } };
    const verdicts = Object.entries({ Ash: tie, Birch: { result: LOST }, Cedar: tie });
    await world.source.send(
      { kind: 'match', match },
      { kind: 'market', matchKey: match.key, market: raceMarket(['Ash', 'Birch', 'Cedar']) },
      { kind: 'settlement', matchKey: match.key, marketKey: 'win', verdicts },
      { kind: 'match-removed', matchKey: match.key },
    );

    const { Tournaments } = await world.player.call('GET /api/results/tournaments', {
      Sport: 'horse-racing',
    });
    expect(Tournaments).toMatchObject([{ Tournament: { Name: 'Photo Stakes' }, MatchesCount: 1 }]);

    const TournamentId = Tournaments[0]?.Tournament.ID ?? 0;
    const { Items } = await world.player.call('GET /api/results/preview/byTournament', { TournamentId });
    const Winners = ['Ash', 'Cedar'].map((Title) => ({ Title, DeadHeat: tie.deadHeat }));
    expect(Items).toMatchObject([{ Winners }]);
    expect(await preview(Items[0]?.Match.ID ?? 0)).toMatchObject({ Winners, Markets: [{ Name: 'Win' }] });
  });

  test('a match without a score is told by its winner market, and a question by nothing', async () => {
    const bout = await world.source.addMatch({ sport: 'boxing' });
    await bout.finish(0, 1);
    await world.source.send({ kind: 'match-info', matchKey: bout.key, info: { Status: 'finished' } });
    expect((await preview(bout.id)).Winners).toMatchObject([{ Outcome: 'away' }]);

    const match = finishedRace('Balloon Crossing', Date.now());
    const market: SourceMarket = {
      ...raceMarket([]),
      specifications: { Type: MarketType.PROPOSITION, Period: 'match' },
      outcomes: [{ key: 'yes', title: 'Yes', outcome: 'yes' }],
    };
    await world.source.send(
      { kind: 'match', match: { ...match, sport: 'specials' } },
      { kind: 'market', matchKey: match.key, market },
      { kind: 'settlement', matchKey: match.key, marketKey: 'win', verdicts: [['yes', { result: WIN }]] },
    );
    const { entry } = await world.source.recordOf(match.key);
    expect(await preview(entry.ID)).toMatchObject({ Winners: [], Markets: [{ Odds: [{ Result: WIN }] }] });
  });

  test("a day runs from the player's midnight, at any offset and of any length, and is paged", async () => {
    const date = '2024-03-09T18:15:00.000Z';
    const offsetsMs = [-1, 0, 23 * HOUR_MS, 24 * HOUR_MS - 1, 24 * HOUR_MS];
    const ids: number[] = [];
    for (const offsetMs of offsetsMs) {
      ids.push(
        (await played({ tournament: 'Kathmandu League', startsAtMs: Date.parse(date) + offsetMs })).id,
      );
    }

    const { Tournaments } = await world.player.call('GET /api/results/tournaments/ByDate', { date });
    expect(Tournaments).toMatchObject([{ Tournament: { Name: 'Kathmandu League' }, MatchesCount: 3 }]);

    async function places(input: { date: string; EndDate?: string; Page?: number; PageSize?: number }) {
      const TournamentId = Tournaments[0]?.Tournament.ID ?? 0;
      const page = await world.player.call('GET /api/results/preview/byTournamentAndDate', {
        ...input,
        TournamentId,
      });

      return [page.TotalRecords, page.Items.map(({ Match }) => ids.indexOf(Match.ID))];
    }
    expect(await places({ date })).toEqual([3, [3, 2, 1]]);
    expect(await places({ date: '2024-03-10T00:00:00+05:45' })).toEqual([3, [3, 2, 1]]);
    expect(await places({ date, EndDate: '2024-03-10T17:15:00Z' })).toEqual([1, [1]]);
    expect(await places({ date, EndDate: '2024-03-10T19:15:00Z' })).toEqual([4, [4, 3, 2, 1]]);
    expect(await places({ date, Page: 2, PageSize: 2 })).toEqual([3, [1]]);
    expect(
      (await world.player.call('GET /api/results/tournaments', { Search: 'kathmandu' })).Tournaments,
    ).toEqual([]);
  });

  test('filters narrow a day, and a search is blind to case and accents and knows no wildcards', async () => {
    const date = '2024-06-01T00:00:00Z';
    const startsAtMs = Date.parse(date);
    await played({ startsAtMs, tournament: 'Süper Lig', home: 'Beşiktaş', away: "Newell's" });
    await played({ startsAtMs, tournament: 'Süper Lig', home: 'Ærø', away: 'Łódź' });
    await played({ startsAtMs, tournament: '100% Cup', sport: 'dota-2' });
    await played({ startsAtMs, tournament: 'Title', sport: 'golf', isOutright: true });

    for (const [filters, expected] of [
      [{}, ['Süper Lig 2', 'Title 1', '100% Cup 1']],
      [{ IsEsport: true }, ['100% Cup 1']],
      [{ IsEsport: false, IsOutright: false }, ['Süper Lig 2']],
      [{ IsOutright: true }, ['Title 1']],
      [{ Search: 'SUPER' }, ['Süper Lig 2']],
      [{ Search: 'lig BESIKTAS' }, ['Süper Lig 1']],
      [{ Search: "newell's" }, ['Süper Lig 1']],
      [{ Search: 'aerø' }, ['Süper Lig 1']],
      [{ Search: '100%' }, ['100% Cup 1']],
      [{ Search: '%%' }, []],
      [{ Search: '__' }, []],
      [{ Search: `"lig' or '1'='1` }, []],
    ] as const) {
      const { Tournaments } = await world.player.call('GET /api/results/tournaments/ByDate', {
        date,
        ...filters,
      });
      const found = Tournaments.map(({ Tournament, MatchesCount }) => `${Tournament.Name} ${MatchesCount}`);
      expect(found, JSON.stringify(filters)).toEqual(expected);
    }
  });

  test('an answer holds a thousand tournaments, and pruning keeps only what a bet or a result needs', async () => {
    const { source, server, player } = world;
    const date = '2020-01-01T00:00:00Z';
    const startsAtMs = Date.parse(date);
    const races = Array.from({ length: 1001 }, (_, index) => finishedRace(`Meeting ${index}`, startsAtMs));
    await source.send(
      ...races.flatMap((match) => [
        { kind: 'match', match } as const,
        { kind: 'match-removed', matchKey: match.key } as const,
      ]),
    );
    const crowded = await player.call('GET /api/results/tournaments/ByDate', { date });
    expect([crowded.Tournaments.length, crowded.IsTruncated]).toEqual([1000, true]);

    const backed = await source.addMatch({ startsAtMs, isLive: true });
    const ticket = await player.bet(homeWins([backed]));
    await backed.finish(1, 0);
    await ticketBecomes(player, ticket, { Payout: '20.00' });
    await backed.finish(0, 1);
    await backed.remove();
    await ticketBecomes(player, ticket, { Payout: '0.00' });
    await forgetMatchesBefore(server.sql, new Date(startsAtMs + 1));

    expect(await player.call('GET /api/results/tournaments/ByDate', { date })).toMatchObject({
      Tournaments: [{ Tournament: { Name: 'Test League' } }],
      IsTruncated: false,
    });
    const versions = server.sql.selectFrom('results').select('version').where('match_id', '=', backed.id);
    expect(await versions.execute()).toEqual([{ version: 2 }]);
  });

  test('bad input is refused with the name of its field', async () => {
    const date = '2024-06-01T00:00:00Z';

    for (const [field, input] of [
      ['date', {}],
      ['date', { date: '2024-06-01' }],
      ['date', { date: '2024-02-30T00:00:00Z' }],
      ['date', { date: '0000-01-01T00:00:00Z' }],
      ['date', { date: '9999-12-31T23:00:00Z' }],
      ['EndDate', { date, EndDate: date }],
      ['EndDate', { date, EndDate: '2024-06-03T00:00:00Z' }],
      ['IsEsport', { date, IsEsport: 'maybe' }],
      ['Sport', { date, Sport: '\0' }],
      ['Search', { date, Search: 'a'.repeat(101) }],
      ['PageSize', { date, PageSize: 101 }],
      ['TournamentId', { date, TournamentId: 'cup' }],
    ] as const) {
      const refusal = await world.player.refusal('GET /api/results/preview/byTournamentAndDate', {
        TournamentId: 1,
        ...input,
      });
      expect(refusal).toMatchObject({
        Name: 'InvalidInput',
        Message: expect.stringMatching(`^${field}: `),
      });
    }
  });
});
