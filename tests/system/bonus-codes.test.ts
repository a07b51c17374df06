import { randomUUID } from 'node:crypto';
import { sql as raw } from 'kysely';
import { expect, test } from 'vitest';
import { BonusStatus } from '#contract/bonuses.ts';
import { bonusCodeInput } from '#contract/routes/bonuses.ts';
import { LineResult } from '#core/leg.ts';
import { createBonusCode, listBonusCodes } from '#server/bonuses/codes.ts';
import { BONUSES } from '#server/database/migration-006-bonuses.ts';
import { ApiClient } from '#tests/support/api-client.ts';
import type { Player } from '#tests/support/api-client-player.ts';
import { addCode, bonusesOf, claimBonus, fundsOf, makeOverdue, pointsOf } from '#tests/support/bonuses.ts';
import { depositBody, paymentsOf, submit, tokenize } from '#tests/support/cashier.ts';
import { homeWins, onEachEngine, ticketBecomes } from './world.ts';

const CLAIM = 'POST /api/bonus/claim';
const APPEND = 'POST /api/bonus/append';
const DEPOSIT = 'POST /api/deposit/create';
const CARD = {
  AccountNumber: '4242424242424242',
  SecurityCode: '737',
  ExpirationMonth: '3',
  ExpirationYear: String(new Date().getFullYear() + 2),
};

const inHours = (hours: number) => new Date(Date.now() + hours * 3_600_000).toISOString();
const paid = (player: Player) =>
  expect.poll(async () => (await paymentsOf(player))[0]?.StatusID, { interval: 10 }).toBe(2);

async function deposit(player: Player, fields: object): Promise<void> {
  const card = { PaymentMethod: 'visamastercard', AccountHolderLastName: 'Byrne' };
  await player.call(
    DEPOSIT,
    depositBody({ ...card, CardToken: (await tokenize(player, CARD)).Token, ...fields }),
  );
  await paid(player);
}

onEachEngine({ config: { payments: { sandboxStepMs: 5 } } }, (world) => {
  test('a code claimed 20 times at once is granted once, however it is typed', async () => {
    const claims = Array.from({ length: 20 }, (_, index) =>
      world.player.attempt(CLAIM, { BonusCode: ['KICKOFF', ' kickoff ', 'ＫＩＣＫ off'][index % 3] }),
    );
    const refusals = (await Promise.all(claims)).flatMap((answer) =>
      answer.ok ? [] : answer.reason.Message,
    );

    expect(refusals).toEqual(Array(19).fill('You have already used this bonus code.'));
    expect(await fundsOf(world.player)).toBe('1000.00 of 1010.00');
  });

  test('players who race for the last uses of a code get just those', async () => {
    const BonusCode = await addCode(world.server, { MaxUses: 2 });
    const players = await Promise.all(Array.from({ length: 6 }, () => world.server.addPlayer()));
    const answers = await Promise.all(players.map((player) => player.attempt(CLAIM, { BonusCode })));

    expect(answers.filter(({ ok }) => ok)).toHaveLength(2);
    expect(
      (await listBonusCodes(world.server.sql, new Date())).find(({ Code }) => Code === BonusCode)?.Uses,
    ).toBe(2);
  });

  test('a refusal says what is wrong with the code', async () => {
    const { server, player } = world;
    const other = await server.addPlayer();
    const personal = await addCode(server, { Assignee: other.userName.toUpperCase() });
    const ended = await addCode(server);
    await server.sql
      .updateTable('bonus_codes')
      .set({ ends_at: new Date() })
      .where('code', '=', ended)
      .execute();

    for (const [BonusCode, message] of [
      ['', /no bonus with this code/],
      ['\0', /no bonus with this code/],
      [personal, /no bonus with this code/],
      [ended, /has expired/],
      [await addCode(server, { StartsAt: inHours(1) }), /not valid yet/],
      ['WELCOME', /bonus is assigned to a deposit/],
    ] as const)
      expect((await player.refusal(CLAIM, { BonusCode })).Message).toMatch(message);

    expect((await player.call('GET /api/bonus/personal')).Offers).toEqual([]);
    expect((await other.call('GET /api/bonus/personal')).Offers).toMatchObject([
      { Code: personal, State: 'open' },
    ]);
    expect((await other.call(CLAIM, { BonusCode: personal })).Status).toBe(BonusStatus.ACTIVE);
  });

  test('after ten wrong guesses even a right code must wait', async () => {
    await Promise.all(
      Array.from({ length: 10 }, (_, guess) => world.player.refusal(CLAIM, { BonusCode: `GUESS${guess}` })),
    );

    expect((await world.player.refusal(CLAIM, { BonusCode: 'KICKOFF' })).Name).toBe('TooManyAttempts');
  });

  test.each([
    { Code: 'welcome' },
    { Amount: '0' },
    { MinPrice: '1' },
    { Contribution: { sport: 0 } },
    { EndsAt: inHours(-1) },
    { Assignee: 'nobody' },
  ])('no code is made of %o', async (fault) => {
    const input = bonusCodeInput.parse({ Code: 'NEW', Kind: 'money', Amount: '5', ...fault });

    expect(await createBonusCode(world.server.sql, input, new Date())).toMatchObject({
      reason: { Field: Object.keys(fault)[0] },
    });
  });

  test('the welcome bonus matches a first deposit up to 1,000 EUR, or a round figure in another currency', async () => {
    const welcomeOf = async (client: ApiClient) => (await client.call('GET /api/bonus/general')).Offers[0];
    expect(await welcomeOf(new ApiClient(world.server.url))).toMatchObject({
      Terms: { Percent: 100, Amount: '1000.00' },
    });
    expect((await welcomeOf(await world.server.addPlayer({ currency: 'INR' })))?.Terms.Amount).toBe(
      '100000.00',
    );

    await deposit(world.player, { Amount: '1200', BonusCode: 'welcome' });
    expect(await fundsOf(world.player)).toBe('2200.00 of 3200.00');
    expect(await bonusesOf(world.player)).toMatchObject([
      { Wagering: { Done: '0.00', Required: '8000.00' } },
    ]);
    expect((await welcomeOf(world.player))?.State).toBe('taken');
  });

  test('a deposit earns only a bonus that the player chose, and is large enough for', async () => {
    const { player } = world;
    await player.call('POST /api/bonus/cancel', await player.call(APPEND, { BonusCode: 'RELOAD' }));
    await deposit(player, { Amount: '50' });
    expect(await fundsOf(player)).toBe('1050.00 of 1050.00');

    for (const [BonusCode, message] of [
      ['WELCOME', /first deposit only/],
      ['RELOAD', /at least 20.00 EUR/],
      ['KICKOFF', /takes no deposit/],
    ] as const) {
      expect(await player.refusal(DEPOSIT, depositBody({ Amount: '19.99', BonusCode }))).toMatchObject({
        Field: 'BonusCode',
        Message: expect.stringMatching(message),
      });
    }

    await player.call(DEPOSIT, depositBody({ Amount: '400', BonusCode: 'RELOAD' }));
    await deposit(player, { Amount: '30' });
    expect(await fundsOf(player)).toBe('1080.00 of 1080.00');
    await deposit(player, { Amount: '25.01', BonusCode: 'RELOAD' });
    expect(await fundsOf(player)).toBe('1105.01 of 1117.51');
  });

  test('coins earn an appended bonus, and a transfer the one that it names', async () => {
    const { player } = world;
    await player.call(APPEND, { BonusCode: 'WELCOME' });
    const { FaucetUrl } = await player.call('POST /api/blockchain/registerAddress', {
      CryptoCurrency: 'BTC',
    });
    await submit(player, FaucetUrl, { amount: '0.001' });
    await paid(player);
    expect(await fundsOf(player)).toBe('1080.00 of 1160.00');

    await player.call('POST /api/x1/init');
    const { Id } = await player.call('POST /api/x1/transferFunds', { Amount: '30' });
    await player.call('POST /api/transfer/confirm', {
      RequestId: randomUUID(),
      id: Id,
      BonusCode: 'MATCHDAY',
    });
    await paid(player);
    expect((await player.call('GET /api/bonus/freeBets')).FreeBets).toMatchObject([{ Amount: '10.00' }]);
  });

  test('a free bet is appended, active, then history, and earns no points', async () => {
    const { player, server } = world;
    const codesIn = async (list: 'Appended' | 'Active' | 'History') =>
      (await player.call(`GET /api/bonus/freeBets${list}`)).Bonuses.map(({ Code, End }) => End ?? Code);
    await player.call(APPEND, { BonusCode: 'MATCHDAY' });
    const bonus = await player.call(CLAIM, { BonusCode: 'FREEBET' });
    expect([await codesIn('Appended'), await codesIn('Active')]).toEqual([['MATCHDAY'], ['FREEBET']]);

    const FreeBetID = (await player.call('GET /api/bonus/freeBets')).FreeBets[0]?.ID;
    const match = await world.source.addMatch();
    const ticket = await player.bet(homeWins([match]), { FreeBetID });
    expect(await codesIn('History')).toEqual(['used']);
    await match.finish(1, 0);
    await ticketBecomes(player, ticket, { Payout: '5.00' });
    expect(await pointsOf(player)).toBe(0);

    await match.winner.settle({ home: LineResult.CANCELLED });
    await expect.poll(() => codesIn('Active')).toEqual(['FREEBET']);
    await makeOverdue(server, bonus);
    const picks = homeWins([await world.source.addMatch()]);
    expect((await player.refusedBet(picks, { FreeBetID })).Name).toBe('FreeBetUnavailable');
    await expect.poll(() => codesIn('History')).toEqual(['expired']);
  });

  test('the migration keeps an earlier free bet usable', async () => {
    const { sql } = world.server;
    const player = await world.server.addPlayer({ currency: 'BTC' });
    await sql
      .insertInto('free_bets')
      .values({ user_id: player.id, reference: 'old', amount: '5000' })
      .execute();
    const migration = BONUSES.find((statement) => statement.includes('from free_bets'));
    await raw.raw(`${migration} where user_id = ${player.id}`).execute(sql);

    expect((await player.call('GET /api/bonus/freeBets')).FreeBets).toMatchObject([
      { Amount: '0.00005000', ExpiresAt: null },
    ]);
    expect((await player.call('GET /api/bonus/freeBetsActive')).Bonuses).toMatchObject([
      { Terms: { Amount: '0.00005000' } },
    ]);
  });

  test('a player on a break is offered nothing and gets nothing', async () => {
    const { player, server } = world;
    const running = await claimBonus(server, player);
    await claimBonus(server, player);
    await player.call('POST /api/saferGambling/timeOut', { Days: 1 });

    expect((await player.call('GET /api/bonus/general')).Offers).toEqual([]);
    expect((await player.refusal(CLAIM, { BonusCode: 'KICKOFF' })).Name).toBe('TimeOutActive');
    expect((await player.refusal(APPEND, { BonusCode: 'WELCOME' })).Name).toBe('TimeOutActive');
    expect((await player.refusal('POST /api/loyalty/spin', { RequestId: randomUUID() })).Name).toBe(
      'TimeOutActive',
    );

    await player.call('POST /api/bonus/cancel', running);
    expect(await fundsOf(player)).toBe('1000.00 of 1000.00');
  });

  test("nobody cancels another player's bonus", async () => {
    const bonus = await claimBonus(world.server, await world.server.addPlayer());

    expect((await world.player.refusal('POST /api/bonus/cancel', bonus)).Name).toBe('NotFound');
  });

  test("outside demo mode the demo's codes have ended", async () => {
    await world.server.restart({ config: { demo: false } });

    expect((await world.player.call('GET /api/bonus/general')).Offers).toMatchObject([{ Code: 'WELCOME' }]);
    expect((await world.player.refusal(CLAIM, { BonusCode: 'KICKOFF' })).Message).toMatch(/expired/);
  });
});
