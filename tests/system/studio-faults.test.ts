import { randomUUID } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { blackjack } from '#core/games/blackjack.ts';
import { roulette } from '#core/games/roulette.ts';
import type { Draw } from '#core/games/rules.ts';
import { verifyRound } from '#core/games/verify.ts';
import { systemClock } from '#server/clock.ts';
import { migrate } from '#server/database/migrate.ts';
import { createApp } from '#server/http/app.ts';
import { Outage } from '#server/outage.ts';
import { openStudio } from '#server/studio/open-studio.ts';
import { tableSettings } from '#server/studio/tables/settings.ts';
import { dutiesWhileOpen } from '#tests/support/duties.ts';
import { ModelBoards } from '#tests/support/model-boards.ts';
import { ModelWallet } from '#tests/support/model-wallet.ts';
import { findClientSeed, StudioClient } from '#tests/support/studio-client.ts';
import { openTestDatabase } from '#tests/support/test-server-database.ts';

let opened: Awaited<ReturnType<typeof openTestDatabase>>;
let app: FastifyInstance;
let url: string;
let wallet: ModelWallet;
let nowMs = Date.now();
const errors: unknown[] = [];

async function listen() {
  const log = { warn() {}, error: (_message: string, cause: unknown) => errors.push(cause) };
  const clock = {
    now: () => nowMs,
    sleep: (_ms: number, signal: AbortSignal) => systemClock.sleep(20, signal),
  };
  const started = await createApp(log);
  openStudio(started, {
    sql: opened.database.sql,
    clock,
    log,
    duties: dutiesWhileOpen(started, opened.database.sql, clock),
    post: (action, input) => wallet.post(action, input),
    tables: { boards: new ModelBoards(), pace: tableSettings.parse({}) },
  });

  return { app: started, url: await started.listen({ host: '127.0.0.1', port: 0 }) };
}

async function restart() {
  await app.close();
  ({ app, url } = await listen());
}

beforeAll(async () => {
  opened = await openTestDatabase('embedded');
  await migrate(opened.database.sql);
  ({ app, url } = await listen());
});
beforeEach(() => {
  wallet = new ModelWallet();
  nowMs += 1;
});
afterEach(async () => {
  await expect.poll(() => opened.database.sql.selectFrom('studio_dues').selectAll().execute()).toEqual([]);
  expect(errors).toEqual([]);
});
afterAll(async () => {
  await app.close();
  await opened.database.close();
  await opened.remove();
});

const at = (game: string) => new StudioClient(url, game);

async function riggedBet(game: string, bets: Record<string, string>, isWanted: (draw: Draw) => boolean) {
  const bet = await at(game).bet(bets);

  return { ...bet, ClientSeed: await findClientSeed(opened.database.sql, game, isWanted) };
}

const betOn17 = () =>
  riggedBet('roulette', { 17: '1.00', red: '2.00' }, (draw) => roulette.reveal(draw) === 17);

/** A hand of 10.00 that waits for a move, and pays `payout` after `move`. */
const handThatPays = (move: string, payout: bigint) =>
  riggedBet('blackjack', { hand: '10.00' }, (draw) => {
    const drawn = Array.from({ length: 24 }, (_, dealt) => draw(312 - dealt));
    const play = (moves: string[]) =>
      blackjack.play({ hand: 1000n }, moves, (left) => drawn[312 - left] ?? 0);
    if (!('turn' in play([]))) return false;

    const ended = play([move]);
    return 'payout' in ended && ended.payout === payout;
  });

test('a bet sent many times, at once and after a restart, is played once and verifies', async () => {
  const bet = await betOn17();
  const answers = await Promise.all([1, 2, 3].map(() => at('roulette').call('bet', bet)));
  await restart();
  const { Round, Balance, NextSeedHash } = await at('roulette').call('bet', bet);

  expect(Round).toMatchObject({
    View: 17,
    Stake: '3.00',
    Payout: '36.00',
    Status: 'done',
    SeedHash: bet.SeedHash,
  });
  expect(answers.map((answer) => answer.Round)).toEqual([Round, Round, Round]);
  expect(Round && verifyRound(roulette, Round, 'EUR')).toBe('fair');
  expect(NextSeedHash).not.toBe(bet.SeedHash);
  expect(Balance).toBe('1033.00');

  const refusalOf = async (change: object) =>
    (await at('roulette').refusal('bet', { ...bet, ...change })).Name;
  expect(await refusalOf({ Bets: { 17: '50.00' } })).toBe('RequestIdReused');
  // The seed is public by now.
  expect(await refusalOf({ RequestId: randomUUID() })).toBe('RoundOutdated');
  expect(wallet.moves).toEqual(['debit 3.00', 'credit 36.00']);
});

test('a refused bet stays refused, and leaves the seed unused', async () => {
  const bet = await betOn17();
  wallet.balance = 0n;
  expect((await at('roulette').refusal('bet', bet)).Name).toBe('InsufficientBalanceException');
  wallet.balance = 1000n;

  expect((await at('roulette').refusal('bet', bet)).Name).toBe('InsufficientBalanceException');
  expect(await at('roulette').call('open')).toMatchObject({ Round: null, NextSeedHash: bet.SeedHash });
  expect(wallet.moves).toEqual([]);
});

test.each([
  [{}, 'Put a stake on at least one spot.'],
  [{ '1-36': '1' }, 'This game has no spot "1-36".'],
  [{ constructor: '1' }, 'This game has no spot "constructor".'],
  [{ red: '-1' }, '"-1" is not an amount of EUR.'],
  [{ red: '0' }, 'A stake on "red" is a multiple of 0.10 EUR.'],
  [{ red: '0.15' }, 'A stake on "red" is a multiple of 0.10 EUR.'],
  [{ 17: '50.10' }, 'A stake on "17" is at most 50.00 EUR.'],
  [{ red: '900', odd: '900', low: '200.10' }, 'A round takes 2000.00 EUR at most.'],
])('the bets %j are refused', async (bets, Message) => {
  const table = at('roulette');

  expect(await table.refusal('bet', await table.bet(bets))).toMatchObject({
    Name: 'InvalidStakeException',
    Message,
  });
  expect(wallet.moves).toEqual([]);
});

test('a debit whose reply is lost is given back, though the wallet is down until after a restart', async () => {
  const bet = await betOn17();
  wallet.faults = { debit: 'reply-lost', rollback: 'down' };
  expect((await at('roulette').refusal('bet', bet)).Name).toBe('WalletUnavailable');
  expect(wallet.moves).toEqual(['debit 3.00']);

  wallet.faults = {};
  await restart();
  await expect.poll(() => wallet.moves).toEqual(['debit 3.00', 'rollback 3.00']);
  expect((await at('roulette').call('history')).Rounds).toEqual([]);
});

test('the repeat of a bet that was played is not refused while the wallet is down', async () => {
  const [table, bet] = [at('roulette'), await betOn17()];
  const { Round } = await table.call('bet', bet);

  wallet.faults = { balance: 'down' };
  await expect(table.attempt('bet', bet)).rejects.toThrow('bet answered 503.');
  expect(errors.splice(0)).toEqual([expect.any(Outage)]);

  wallet.faults = {};
  expect((await table.call('bet', bet)).Round).toEqual(Round);
});

test('a process that stalls after a debit loses it to the next one, and cannot play it late', async () => {
  const bet = await betOn17();
  let resume = () => {};
  wallet.faults = { debit: () => new Promise((resolve) => (resume = resolve)) };
  const stalled = at('roulette').refusal('bet', bet);
  await expect.poll(() => wallet.moves).toEqual(['debit 3.00']);

  const next = await listen();
  await expect.poll(() => wallet.moves).toEqual(['debit 3.00', 'rollback 3.00']);
  await next.app.close();
  resume();

  expect((await stalled).Name).toBe('WalletUnavailable');
  expect(await at('roulette').call('open')).toMatchObject({ Round: null, Balance: '1000.00' });
});

test.each(['down', 'reply-lost'] as const)(
  'a win is paid once when the wallet is %s for its credit',
  async (fault) => {
    wallet.faults = { credit: fault };
    const { Round } = await at('roulette').call('bet', await betOn17());
    expect(Round).toMatchObject({ Status: 'paying', Payout: '36.00' });

    wallet.faults = {};
    nowMs += 1000;
    await expect.poll(async () => (await at('roulette').call('open')).Round?.Status).toBe('done');
    expect(wallet.moves).toEqual(['debit 3.00', 'credit 36.00']);
  },
);

test("a win over the operator's limit says what was paid", async () => {
  wallet.maxWin = 2000n;

  expect((await at('roulette').call('bet', await betOn17())).Round).toMatchObject({
    Payout: '36.00',
    CappedAt: '20.00',
  });
});

test('an open hand hides its hole card and seed, outlives a restart and a failed double, and doubles once', async () => {
  const { Round } = await at('blackjack').call('bet', await handThatPays('double', 4000n));
  expect(Round).toMatchObject({
    Status: 'open',
    ServerSeed: null,
    Payout: null,
    Choices: { double: '10.00' },
  });
  expect(JSON.stringify(Round).match(/"[2-9TJQKA][SHDC]"/g)).toHaveLength(3);

  await restart();
  const table = at('blackjack');
  expect((await table.call('open')).Round).toEqual(Round);
  expect((await table.refusal('bet', await table.bet({ hand: '1' }))).Name).toBe('RoundOutdated');
  expect((await table.refusal('move', await table.move('win'))).Name).toBe('InvalidInput');

  wallet.faults = { debit: 'reply-lost' };
  expect((await table.refusal('move', await table.move('double'))).Name).toBe('WalletUnavailable');
  expect((await table.call('open')).Round).toEqual(Round);

  wallet.faults = {};
  const double = await table.move('double');
  const ended = await table.call('move', double);
  expect(await table.call('move', double)).toEqual(ended);
  expect((await table.refusal('move', { ...double, RequestId: randomUUID() })).Name).toBe('RoundOutdated');
  expect(ended.Round && verifyRound(blackjack, ended.Round, 'EUR')).toBe('fair');
  expect(wallet.moves).toEqual([
    'debit 10.00',
    'debit 10.00',
    'rollback 10.00',
    'debit 10.00',
    'credit 40.00',
  ]);
});

test('another player cannot move in a hand, and one left for half an hour stands and is paid', async () => {
  await at('blackjack').call('bet', await handThatPays('stand', 2000n));
  const [owner, hit] = [wallet, await at('blackjack').move('hit')];
  wallet = new ModelWallet();
  expect((await at('blackjack').refusal('move', hit)).Name).toBe('NotFound');

  wallet = owner;
  nowMs += 30 * 60_000;
  await expect.poll(async () => (await at('blackjack').call('open')).Round?.Moves).toEqual(['stand']);
  nowMs += 1000;
  await expect.poll(() => wallet.moves).toEqual(['debit 10.00', 'credit 20.00']);
});

test('a payout for a round that the operator has refunded is not sent for ever', async () => {
  wallet.hasRefunded = true;

  expect((await at('roulette').call('bet', await betOn17())).Round).toMatchObject({
    Status: 'done',
    CappedAt: '0',
  });
});

test('history comes in pages, newest first', async () => {
  const table = at('roulette');
  const played = [];
  for (let round = 0; round < 21; round++)
    played.unshift((await table.call('bet', await table.bet({ odd: '1' }))).Round);

  const first = await table.call('history');
  const second = await table.call('history', { Before: first.Rounds.at(-1)?.Id });
  expect([first.HasMore, second.HasMore]).toEqual([true, false]);
  expect([...first.Rounds, ...second.Rounds]).toEqual(played);
});
