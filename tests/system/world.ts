import { afterAll, afterEach, beforeAll, beforeEach, describe, expect } from 'vitest';
import type { Ticket } from '#contract/routes/tickets.ts';
import { LineResult } from '#core/leg.ts';
import type { ResultsRecord } from '#server/leader/records.ts';
import type { Picks, Player } from '#tests/support/api-client-player.ts';
import { ENGINES } from '#tests/support/postgres.ts';
import { ScriptedSource } from '#tests/support/scripted-source.ts';
import type { MatchOptions, ScriptedMatch } from '#tests/support/scripted-source-match.ts';
import { startTestServer, type TestServer, type TestServerOptions } from '#tests/support/test-server.ts';

/** A wait that outlasts any test, which ends it with `endWait`. */
export const LONG_MS = 600_000;

export interface World {
  readonly source: ScriptedSource;
  server: TestServer;
  /** New for each test, with 1000.00 EUR. */
  player: Player;
}

type Options = Omit<TestServerOptions, 'sources'>;

/** One server for the enclosing tests. After each of them its books must be sound and its log clean. */
export function setUpWorld(options: Options = {}): World {
  const world = { source: new ScriptedSource() } as World;

  beforeAll(async () => {
    world.server = await startTestServer({ ...options, sources: [world.source] });
  });
  beforeEach(async () => {
    world.player = await world.server.addPlayer();
  });
  afterEach(async () => expect([...world.server.errors, ...(await world.server.audit())]).toEqual([]));
  afterAll(() => world.server.stop());

  return world;
}

/** Runs the tests on PGlite, and on PostgreSQL too if there is one: only there can transactions overlap. */
export function onEachEngine(options: Options, tests: (world: World) => void): void {
  describe.each(ENGINES)('%s', (engine) => tests(setUpWorld({ ...options, engine })));
}

export function addMatches(
  { source }: World,
  count: number,
  options?: MatchOptions,
): Promise<ScriptedMatch[]> {
  return Promise.all(Array.from({ length: count }, () => source.addMatch(options)));
}

export function homeWins(matches: readonly ScriptedMatch[]): Picks {
  return matches.map((match) => match.winner.pick('home'));
}

/** Waits until the ticket looks so. */
export function ticketBecomes(
  player: Player,
  ticket: { Id: number },
  expected: { [Field in keyof Ticket]?: unknown },
): Promise<void> {
  return expect.poll(() => player.ticket(ticket)).toMatchObject(expected);
}

export async function lockAccount({ server, player }: World): Promise<void> {
  await server.sql.updateTable('users').set({ is_locked: true }).where('id', '=', player.id).execute();
}

/** The moment between the leader's storing a verdict and anybody's acting on it. */
export async function storeUnpublishedLoss({ server }: World, match: ScriptedMatch): Promise<void> {
  const record: ResultsRecord = {
    ...{ matchId: match.id, version: 1, cancellations: [], isOver: false, finalScore: null },
    verdicts: [[match.winner.oddId('home'), { result: LineResult.LOST }]],
  };

  await server.sql
    .insertInto('results')
    .values({ match_id: match.id, version: 1, record: JSON.stringify(record), is_applied: true })
    .execute();
}
