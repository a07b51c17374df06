import { randomUUID } from 'node:crypto';
import { sql as raw } from 'kysely';
import { expect, test } from 'vitest';
import { sportType } from '#contract/sports.ts';
import { BetType } from '#core/bet-type.ts';
import { CASHIER } from '#server/database/migration-003-cashier.ts';
import { Ledger } from '#server/ledger/ledger.ts';
import type { PostingKind } from '#server/ledger/postings.ts';
import { withdrawalBody } from '#tests/support/cashier.ts';
import { addMatches, homeWins, onEachEngine, ticketBecomes } from './world.ts';

const ACCOUNT = 'GET /api/profile/history/account';
const TOTALS = 'GET /api/profile/history/totals';
const DAY_MS = 86_400_000;

onEachEngine({}, (world) => {
  const startMs = Date.now() + DAY_MS;
  const day = (number: number) => new Date(startMs + number * DAY_MS).toISOString();

  const post = (onDay: number, kind: PostingKind, cash: bigint) =>
    new Ledger(world.server.sql, { now: () => startMs + onDay * DAY_MS }).withWallet(
      world.player.id,
      (wallet) => wallet.post({ kind, cash, reference: randomUUID() }),
    );

  test('the statement pages by 20 with a running balance, and each product has its own list and total', async () => {
    const { player } = world;
    for (let number = 0; number < 22; number += 1) await post(number, 'casino-stake', -100n);
    await post(22, 'live-casino-payout', 3050n);
    // The clock has stepped back.
    await post(21, 'lotto-stake', -200n);

    const [first, second] = [await player.call(ACCOUNT), await player.call(ACCOUNT, { Page: 2 })];
    expect(first).toMatchObject({ TotalRecords: 25, Items: { length: 20 } });
    expect([...first.Items, ...second.Items].map(({ Balance }) => Balance)).toEqual([
      '1006.50',
      '1008.50',
      ...Array.from({ length: 23 }, (_, place) => `${978 + place}.00`),
    ]);
    expect((await player.call(ACCOUNT, { Before: first.Items[19].Id })).Items).toEqual(second.Items);
    expect(await player.call(ACCOUNT, { type: 'stake', from: day(20), to: day(22) })).toMatchObject({
      TotalRecords: 2,
      Items: [{ Date: day(21) }, { Date: day(20) }],
    });

    const casino = 'GET /api/profile/casinohistory/getcasinohistory';
    expect((await player.call(casino)).TotalRecords).toBe(23);
    expect((await player.call(casino, { type: 'live-casino' })).Items).toMatchObject([{ Amount: '30.50' }]);
    expect((await player.call('GET /api/profile/history/lotto')).Items).toMatchObject([{ Amount: '-2.00' }]);
    expect(await player.call('GET /api/profile/history/virtualsport')).toMatchObject({
      TotalRecords: 0,
      Items: [],
    });

    const totals = await player.call(TOTALS, { products: 'casino,live-casino', from: day(10) });
    expect(totals).toMatchObject({ Staked: '12.00', Returned: '30.50', Net: '18.50' });
    expect([0, 15, 30].map((step) => totals.Points[step].Net)).toEqual(['0.00', '-7.00', '18.50']);
    expect(await player.call(TOTALS, { products: 'sport' })).toMatchObject({ Net: '0.00', Points: [] });
    expect((await (await world.server.addPlayer()).call(ACCOUNT)).TotalRecords).toBe(1);
  });

  test('tickets are listed by state, type and sport, and a withdrawal is no loss', async () => {
    const { player, source } = world;
    const [won, ...others] = await addMatches(world, 2);
    const single = await player.bet(homeWins([won]));
    const combo = await player.bet(homeWins([...others, await source.addMatch({ sport: 'basketball' })]));
    const referred = await player.bet(homeWins(others), { Stake: '600' });
    await world.server.endWait(referred);
    await won.finish(1, 0);
    await ticketBecomes(player, referred, { Offer: expect.anything() });
    await player.call('POST /api/betslip/declineTraderOffer', { Id: referred.Id });
    await ticketBecomes(player, single, { Payout: '20.00' });
    await player.call('POST /api/withdraw/create', withdrawalBody(player));

    const ids = async (list: 'placement' | `${'un' | ''}clearedbets` | 'declinedbets', filter = {}) =>
      (await player.call(`GET /api/profile/history/${list}`, filter)).Items.map(({ Id }) => Id);
    expect([await ids('clearedbets'), await ids('unclearedbets'), await ids('declinedbets')]).toEqual([
      [single.Id],
      [combo.Id],
      [referred.Id],
    ]);
    expect(await ids('placement', { type: BetType.SINGLE })).toEqual([referred.Id, single.Id]);
    expect(await ids('placement', { sportTypesIds: `${sportType('basketball').ID},999` })).toEqual([
      combo.Id,
    ]);
    expect(await ids('placement', { from: day(0) })).toEqual([]);

    const [{ Selections }] = (await player.call('GET /api/profile/history/clearedbets')).Items;
    expect(Selections).toMatchObject([
      { SportTypeName: 'Soccer', MarketName: expect.stringMatching(/\w/), Odd: { TitleSuffix: '' } },
    ]);
    expect(await player.call(TOTALS)).toMatchObject({ Staked: '20.00', Returned: '20.00', Net: '0.00' });
  });

  test('the migration gives an existing ledger the statement that it would have had', async () => {
    const { sql } = world.server;
    const read = () => sql.selectFrom('statement_entries').selectAll().orderBy('transaction_id').execute();
    for (const onDay of [2, 1, 3]) await post(onDay, 'casino-stake', -100n);
    const kept = await read();

    await sql.deleteFrom('statement_entries').execute();
    await raw
      .raw(CASHIER.find((statement) => statement.startsWith('insert into statement_entries')))
      .execute(sql);

    expect(await read()).toEqual(kept);
  });

  test.each([
    { from: 'yesterday' },
    { from: '2026-02-30' },
    { from: '2026-02-02', to: '2026-02-01' },
    { PageSize: 1001 },
  ])('%o is refused', async (query) =>
    expect((await world.player.refusal(ACCOUNT, query)).Name).toBe('InvalidInput'),
  );
});
