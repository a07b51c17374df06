import { randomUUID } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import type { WalletPost } from '#contract/game-wallet.ts';
import type { TableBoard, TablePhase } from '#contract/studio-table.ts';
import { seedShare } from '#core/games/fairness.ts';
import { liveBlackjack, seatInPlay } from '#core/games/live-blackjack.ts';
import { flightMs, rocket } from '#core/games/rocket.ts';
import { roulette } from '#core/games/roulette.ts';
import { verifyRound } from '#core/games/verify.ts';
import { systemClock } from '#server/clock.ts';
import type { Sql } from '#server/database/database.ts';
import { migrate } from '#server/database/migrate.ts';
import { createApp } from '#server/http/app.ts';
import { openStudio } from '#server/studio/open-studio.ts';
import { tableSettings } from '#server/studio/tables/settings.ts';
import { dutiesWhileOpen } from '#tests/support/duties.ts';
import { ModelBoards } from '#tests/support/model-boards.ts';
import { ModelWallet } from '#tests/support/model-wallet.ts';
import { ENGINES } from '#tests/support/postgres.ts';
import { rigTable } from '#tests/support/rig-table.ts';
import { StudioClient } from '#tests/support/studio-client.ts';
import { openTestDatabase } from '#tests/support/test-server-database.ts';

const pace = tableSettings.parse({});
const errors: unknown[] = [];
let opened: Awaited<ReturnType<typeof openTestDatabase>>;
let sql: Sql;
let app: FastifyInstance;
let url: string;
let boards: ModelBoards;
let wallets: [ModelWallet, ModelWallet, ModelWallet];
let game: string;
let nowMs = Date.now();
let naps = 0;
let tableQueries = 0;

/** A token is a wallet's number and a game. A later call finds its wallet by the round. */
const walletOfRound = new Map<string, ModelWallet>();
const post = ((action: 'balance', input: { Token: string; RoundId?: string }) => {
  const [number, Token = ''] = input.Token?.split(' ') ?? [];
  const wallet = wallets[Number(number)] ?? walletOfRound.get(input.RoundId ?? '') ?? wallets[0];
  if (input.RoundId) walletOfRound.set(input.RoundId, wallet);

  return wallet.post(action, { ...input, Token });
}) as WalletPost;

async function listen() {
  const log = { warn() {}, error: (_message: string, cause: unknown) => errors.push(cause) };
  const sleep = (_ms: number, signal: AbortSignal) => systemClock.sleep(10, signal).then(() => void naps++);
  const counted = sql.withPlugin({
    transformQuery({ node }) {
      tableQueries += Number(JSON.stringify(node).includes('studio_table'));
      return node;
    },
    transformResult: async ({ result }) => result,
  });

  app = await createApp(log);
  const clock = { now: () => nowMs, sleep };
  const duties = dutiesWhileOpen(app, counted, clock);
  openStudio(app, { sql: counted, clock, log, duties, post, tables: { boards, pace } });
  url = await app.listen({ host: '127.0.0.1', port: 0 });
}

async function restart(downMs: number) {
  await app.close();
  nowMs += downMs;
  boards.states.clear();
  await listen();
}

beforeAll(async () => {
  opened = await openTestDatabase(ENGINES.at(-1) ?? 'embedded');
  sql = opened.database.sql;
  await migrate(sql);
});
beforeEach(async () => {
  wallets = [new ModelWallet(), new ModelWallet(), new ModelWallet()];
  boards = new ModelBoards();
  await sql.deleteFrom('studio_table_rounds').execute();
  await listen();
});
afterEach(async () => {
  await expect.poll(() => sql.selectFrom('studio_dues').selectAll().execute()).toEqual([]);
  await app.close();
  expect(errors).toEqual([]);
});
afterAll(async () => {
  await opened.database.close();
  await opened.remove();
});

const player = (number: number) => new StudioClient(url, `${number} ${game}`);
const board = () => boards.states.get(game)?.at(-1) as TableBoard;
const reach = (phase: TablePhase) => expect.poll(() => board()?.Phase).toBe(phase);
const bet = async (number: number, bets: Record<string, string>) =>
  player(number).call('bet', await player(number).bet(bets, `seed ${number}`));
const paid = (...moves: string[][]) =>
  expect.poll(() => wallets.slice(0, moves.length).map((wallet) => wallet.moves)).toEqual(moves);

async function watch(name: string) {
  game = name;
  boards.followed.add(name);
  await reach('betting');
}

async function runTo(phase: TablePhase) {
  nowMs = board().EndsAtMs ?? nowMs;
  await reach(phase);
}

async function launchThreeTowards(crash: number) {
  await watch('rocket');
  await bet(0, { manual: '10.00' });
  await bet(1, { 'auto-2.50': '10.00' });
  await bet(2, { manual: '10.00' });
  await rigTable(sql, game, (draw) => rocket.reveal(draw()) === crash);
  await runTo('playing');
}

test('players share one result, which is secret until the close, and a repeated bet counts once', async () => {
  await watch('roulette-live');
  const input = await player(0).bet({ red: '2.00' }, 'seed 0');
  const answers = await Promise.all([1, 2, 3].map(() => player(0).call('bet', input)));
  const { Round } = await bet(1, { 17: '1.00' });

  expect(new Set(answers.map((answer) => answer.Round?.Id)).size).toBe(1);
  expect(Round).toMatchObject({ View: null, ServerSeed: null, SeedHash: board().SeedHash });
  expect(Round?.ClientSeed).toBe(seedShare('seed 0') + seedShare('seed 1'));
  expect((await player(0).refusal('bet', await player(0).bet({ odd: '1.00' }))).Name).toBe('RoundOutdated');
  await expect
    .poll(board)
    .toMatchObject({ Preview: null, Result: null, PlayerCount: 2, Totals: [{ Stake: '3.00' }] });

  await rigTable(sql, game, (draw) => roulette.reveal(draw()) === 17);
  await restart(60_000);
  await reach('betting');
  await runTo('playing');
  await restart(60_000);
  await paid(['debit 2.00', 'credit 0.00'], ['debit 1.00', 'credit 36.00']);

  const [round] = (await player(1).call('history')).Rounds;
  expect(round && verifyRound(roulette, round, 'EUR')).toBe('fair');
  await expect.poll(() => board()?.Recent).toMatchObject([{ Result: 17 }]);
});

test('a bet is refused after the close, for a past round, and when its debit was in flight', async () => {
  await watch('roulette-live');
  const input = await player(0).bet({ red: '2.00' });
  const refusal = async (number: number) =>
    (await player(number).refusal('bet', { ...input, RequestId: randomUUID() })).Name;

  wallets[0].faults.debit = () => runTo('playing');
  expect(await refusal(0)).toBe('BetsClosed');
  expect(await refusal(1)).toBe('BetsClosed');
  await runTo('result');
  await runTo('betting');
  expect(await refusal(1)).toBe('BetsClosed');

  await paid(['debit 2.00', 'rollback 2.00'], []);
  expect((await player(0).call('history')).Rounds).toEqual([]);
});

test.each([
  ['rocket', { manual: '100.00', 'auto-999.99': '100.00' }],
  ['number-draw', { '1-2': '100.00', '1-3': '100.00' }],
])('%s takes one bet, so its limit cannot be passed with several', async (name, bets) => {
  await watch(name);

  await expect(bet(0, bets)).rejects.toThrow('one spot only');
  await paid([]);
});

test("the server's clock decides each cash-out, and nothing tells the crash point before the crash", async () => {
  await launchThreeTowards(317);
  const launchedAtMs = nowMs;
  const { server_seed } = await sql.selectFrom('studio_table_rounds').selectAll().executeTakeFirstOrThrow();
  const late = await player(2).move('cash-out');

  expect((await player(0).refusal('move', await player(0).move('cash-out'))).Name).toBe('RoundOutdated');
  expect((await player(0).refusal('move', await player(0).move('3.00'))).Name).toBe('InvalidInput');
  nowMs += pace.rocketDoublingMs;
  const cashOut = await player(0).move('cash-out');
  const answer = await player(0).call('move', cashOut);
  await expect.poll(() => board().Players.map(({ CashedAt }) => CashedAt)).toEqual([200, null, null]);

  nowMs = launchedAtMs + flightMs(317, pace.rocketDoublingMs) - 1;
  await expect.poll(() => board().Players.map(({ CashedAt }) => CashedAt)).toEqual([200, 250, null]);
  expect((await player(0).call('move', cashOut)).Round?.Moves).toEqual(['2.00']);

  const told = [answer, boards.states.get(game), await player(0).call('history')];
  expect(JSON.stringify(told)).not.toMatch(new RegExp(`${server_seed}|:317\\b|3\\.17"|${nowMs + 1}`));
  expect(await player(0).call('tableHistory')).toEqual({ Rounds: [] });

  nowMs += 1;
  expect((await player(2).refusal('move', late)).Name).toBe('MoveTooLate');
  await paid(
    ['debit 10.00', 'credit 20.00'],
    ['debit 10.00', 'credit 25.00'],
    ['debit 10.00', 'credit 0.00'],
  );
  await expect.poll(board).toMatchObject({ Phase: 'result', Result: 317 });
  expect((await player(0).call('tableHistory')).Rounds).toMatchObject([{ ServerSeed: server_seed }]);
});

test('a restart ends a flight: cash-outs stand, and a player still aboard gets the stake back', async () => {
  await launchThreeTowards(317);
  nowMs += pace.rocketDoublingMs;
  await player(0).call('move', await player(0).move('cash-out'));
  boards.followed.clear();
  await restart(60_000);

  await paid(
    ['debit 10.00', 'credit 20.00'],
    ['debit 10.00', 'credit 25.00'],
    ['debit 10.00', 'credit 10.00'],
  );
  const { Round } = await player(2).call('open');
  expect(Round && verifyRound(rocket, Round, 'EUR')).toBe('fair');
});

test('at blackjack a silent player stands, and a double that is in flight at the end is given back', async () => {
  await watch('blackjack-live');
  for (const number of [0, 1, 2]) await bet(number, { hand: '10.00' });
  const seats = ['seat-1', 'seat-2', 'seat-3'];
  const wins = [['double'], [], []].map((moves, place) => [seats[place] ?? '', ...moves]);
  await rigTable(sql, game, (draw) =>
    wins.every(
      (moves) =>
        'double' in seatInPlay({ hand: 10n }, moves.slice(0, 1), draw()).choices &&
        liveBlackjack.play({ hand: 10n }, moves, draw()).view.results?.[0] === 'win',
    ),
  );
  await runTo('playing');
  await restart(60_000);
  await reach('playing');

  const { Round } = await player(0).call('move', await player(0).move('double'));
  expect(Round).toMatchObject({ Stake: '20.00', Payout: null, View: { dealer: board().Preview } });
  expect(board().Preview).toHaveLength(1);

  wallets[2].faults.debit = () => runTo('result');
  await player(2).refusal('move', await player(2).move('double'));
  await paid(
    ['debit 10.00', 'debit 10.00', 'credit 40.00'],
    ['debit 10.00', 'credit 20.00'],
    ['debit 10.00', 'debit 10.00', 'rollback 10.00', 'credit 20.00'],
  );
});

test('a table that nobody has open pays its stakes, keeps few rounds, and then makes no query', async () => {
  await watch('speedway');
  for (let round = 0; round < 23; round++)
    for (const phase of ['playing', 'result', 'betting'] as const) await runTo(phase);
  expect(await sql.selectFrom('studio_table_rounds').select('game').execute()).toHaveLength(21);

  await bet(0, { 'win-1': '1.00' });
  boards.followed.clear();
  await runTo('playing');
  nowMs += 60_000;
  await expect.poll(() => wallets[0].moves).toHaveLength(2);

  const doze = async () => {
    const from = naps;
    await expect.poll(() => naps - from).toBeGreaterThan(60);
    return tableQueries;
  };
  const queries = await doze();
  nowMs += 60_000;
  expect(await doze()).toBe(queries);
  await watch('speedway');
  expect(tableQueries).toBeGreaterThan(queries);
});
