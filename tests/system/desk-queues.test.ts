import { beforeEach, expect, test } from 'vitest';
import { TransactionStatus } from '#contract/payments.ts';
import type { RouteKey } from '#contract/routes/index.ts';
import { TicketStatus } from '#contract/tickets.ts';
import { VerificationStatus } from '#contract/users.ts';
import type { Player } from '#tests/support/api-client-player.ts';
import { withdrawalBody } from '#tests/support/cashier.ts';
import { addMatches, homeWins, LONG_MS, lockAccount, onEachEngine, ticketBecomes } from './world.ts';

const { PENDING, NEW_OFFER, ACCEPTED, DECLINED, DELAYED } = TicketStatus;
const ACCEPT = 'POST /api/desk/referrals/accept';
const OFFER = 'POST /api/desk/referrals/offer';
const APPROVE = 'POST /api/desk/withdrawals/approve';
const REJECT = 'POST /api/desk/withdrawals/reject';
const DECIDE = 'POST /api/desk/documents/decide';
const PDF = Buffer.from('%PDF-1.4 passport').toString('base64');

// Every automatic answer is due at once, so only the staff's presence holds it back.
const config = {
  risk: { EUR: { referAbove: '100' } },
  trader: { answerMs: 0, offerMs: LONG_MS },
  payments: { approveAfterMs: 0, sandboxStepMs: 5 },
  accounts: { sandboxCheckMs: 0 },
  desk: { waitMs: LONG_MS },
};

onEachEngine({ config }, (world) => {
  let staff: Player;
  beforeEach(async () => {
    staff ??= await world.server.addPlayer({ isStaff: true });
    await world.server.sql
      .updateTable('desk_presence')
      .set({ seen_at: new Date(Date.now() + LONG_MS) })
      .execute();
  });

  const refer = async (legs = 1, options = {}) => {
    const matches = await addMatches(world, legs, options);
    return {
      Id: (await world.player.bet(homeWins(matches), { Stake: '300', OddsChangePolicy: 0 })).Id,
      matches,
    };
  };
  const withdraw = async () => ({
    Id: (await world.player.call('POST /api/withdraw/create', withdrawalBody(world.player))).Id,
  });
  const upload = async () => ({
    Id: (
      await world.player.call('POST /api/user/files/send', {
        Kind: 'identity',
        FileName: 'id.pdf',
        Content: PDF,
      })
    ).Id,
  });
  const payment = (id: { Id: number }) => world.player.call('GET /api/payments/get', id);
  const inbox = async () =>
    (
      await world.server.sql
        .selectFrom('messages')
        .select('body')
        .where('user_id', '=', world.player.id)
        .execute()
    )
      .map(({ body }) => body)
      .join();
  const audited = async () =>
    (await staff.call('GET /api/desk/audit', { PlayerId: world.player.id })).Items.map(
      ({ Action }) => Action,
    );
  const race = async (...calls: [RouteKey, object][]) =>
    (await Promise.all(calls.map(([key, input]) => staff.attempt(key, input)))).map(
      (answer) => answer.ok || answer.reason.Name,
    );

  /** Until each clerk has looked at the item, and put it off or left it to staff. */
  const putOff = (table: 'bets' | 'payments', { Id }: { Id: number }) =>
    expect
      .poll(async () => {
        const { due_at } = await world.server.sql
          .selectFrom(table)
          .select('due_at')
          .where('id', '=', Id)
          .executeTakeFirstOrThrow();
        return due_at === null || due_at > new Date();
      })
      .toBe(true);

  test('the demo leaves things to an open desk, and answers by itself once that has gone', async () => {
    const { player, server } = world;
    const leave = () =>
      server.sql
        .updateTable('desk_presence')
        .set({ seen_at: new Date(0) })
        .execute();
    await leave();
    await staff.call('POST /api/desk/attend');
    const [document, { Id }, withdrawal] = [await upload(), await refer(), await withdraw()];
    await putOff('bets', { Id });
    await putOff('payments', withdrawal);

    expect(await staff.call('POST /api/desk/attend')).toMatchObject({
      Referrals: 1,
      Withdrawals: 1,
      Documents: 1,
    });
    expect((await staff.call('GET /api/desk/referrals')).Items).toMatchObject([
      { Player: { ID: player.id }, Ticket: { Id }, Prices: ['2.00'] },
    ]);
    expect((await staff.call('GET /api/desk/withdrawals')).Items).toMatchObject([
      { ...withdrawal, Details: { IBAN: 'DE89370400440532013000' } },
    ]);
    expect((await staff.call('GET /api/desk/documents')).Items).toMatchObject([{ File: document }]);

    await leave();
    await server.endWait({ Id });
    await server.sql
      .updateTable('payments')
      .set({ due_at: new Date() })
      .where('id', '=', withdrawal.Id)
      .execute();
    await upload();
    await ticketBecomes(player, { Id }, { Status: NEW_OFFER });
    await expect.poll(() => payment(withdrawal)).toMatchObject({ StatusID: TransactionStatus.COMPLETED });
    await expect.poll(inbox).toContain('sandbox check');
    expect(await race([ACCEPT, { Id }], [APPROVE, withdrawal], [DECIDE, { ...document, Status: 2 }])).toEqual(
      Array(3).fill('AlreadyDecided'),
    );
  });

  test('of staff who accept and decline a bet at once, one counts', async () => {
    const { Id } = await refer();
    const answers = await race(
      [ACCEPT, { Id }],
      ['POST /api/desk/referrals/decline', { Id }],
      [ACCEPT, { Id }],
    );
    const isDeclined = answers[1] === true;

    expect(answers.filter((answer) => answer !== 'AlreadyDecided')).toEqual([true]);
    expect(await world.player.ticket({ Id })).toMatchObject(
      isDeclined ? { DeclineReason: 'TraderDeclined' } : { Status: ACCEPTED },
    );
    expect(await world.player.balance()).toBe(isDeclined ? '1000.00' : '700.00');
    expect(await audited()).toEqual([isDeclined ? 'bet-declined' : 'bet-accepted']);
  });

  test('staff cannot accept a bet on a stale price, or past its live delay', async () => {
    const halted = await refer();
    await halted.matches[0]?.suspend();
    expect(await staff.call(ACCEPT, { Id: halted.Id })).toMatchObject({
      Status: DECLINED,
      DeclineReason: 'SelectionUnavailable',
    });

    const { Id } = await refer(1, { isLive: true, delayMs: LONG_MS });
    expect((await staff.call(ACCEPT, { Id })).Status).toBe(DELAYED);
    await world.server.endWait({ Id });
    await ticketBecomes(world.player, { Id }, { Status: ACCEPTED, Stake: '300.00' });
  });

  test('an offer lowers the stake or the price, and can follow a price that has fallen', async () => {
    const { Id, matches } = await refer();
    await matches[0]?.winner.setPrices({ home: 1.7 });

    for (const [terms, Field] of [
      [{}, 'Stake'],
      [{ Stake: '300.01' }, 'Stake'],
      [{ Stake: '0' }, 'Stake'],
      [{ Value: '2.01' }, 'Value'],
      [{ Value: '1.71' }, 'Value'],
      [{ Value: '1' }, 'Value'],
    ] as const)
      expect((await staff.refusal(OFFER, { Id, ...terms })).Field).toBe(Field);

    expect((await staff.call(OFFER, { Id, Stake: '250', Value: '1.70' })).Offer).toMatchObject({
      PotentialReturn: '425.00',
    });
    expect(await world.player.call('POST /api/betslip/acceptTraderOffer', { Id })).toMatchObject({
      Status: ACCEPTED,
      Selections: [{ Value: '1.70' }],
    });
    expect(await world.player.balance()).toBe('750.00');

    const combo = await refer(2);
    expect((await staff.refusal(OFFER, { Id: combo.Id, Value: '1.5' })).Field).toBe('Value');
    expect((await staff.call(OFFER, { Id: combo.Id, Stake: '120' })).Offer).toMatchObject({
      Stake: '120.00',
      Value: null,
    });
  });

  test('a withdrawal is paid, or held and rejected with a reason that the player sees', async () => {
    const [paid, held, rejected] = [await withdraw(), await withdraw(), await withdraw()];
    await staff.call('POST /api/desk/withdrawals/hold', { ...paid, Reason: 'One moment' });
    await staff.call(APPROVE, paid);
    await staff.call('POST /api/desk/withdrawals/hold', { ...held, Reason: 'Please send a bank statement' });
    expect(await payment(held)).toMatchObject({ StatusID: TransactionStatus.PENDING_EMP, CanCancel: false });
    await expect
      .poll(() => payment(paid))
      .toMatchObject({ StatusID: TransactionStatus.COMPLETED, StaffNote: null });

    await lockAccount(world);
    expect((await staff.refusal(APPROVE, held)).Name).toBe('AccountLockedException');
    await staff.call(REJECT, { ...held, Reason: 'The account is <b>not</b> yours' });
    await staff.call(REJECT, { ...rejected, Reason: 'Asked twice' });

    expect(await payment(held)).toMatchObject({
      StatusID: TransactionStatus.REJECTED_EMP,
      StaffNote: 'The account is <b>not</b> yours',
    });
    expect(await payment(rejected)).toMatchObject({
      StatusID: TransactionStatus.REJECTED,
      Reason: 'rejected',
    });
    expect(await inbox()).toMatch(/bank statement.*<b>not<\/b>.*Asked twice/s);
    expect(await world.player.balance()).toBe('900.00');
  });

  test("an approval, a rejection and the player's cancel at once end one way", async () => {
    const withdrawal = await withdraw();
    await Promise.all([
      race([APPROVE, withdrawal], [REJECT, { ...withdrawal, Reason: 'No' }]),
      world.player.call('POST /api/withdraw/cancel', withdrawal),
    ]);
    await expect.poll(async () => (await payment(withdrawal)).CompletedDate).not.toBeNull();

    const isPaid = (await payment(withdrawal)).StatusID === TransactionStatus.COMPLETED;
    expect(await world.player.balance()).toBe(isPaid ? '900.00' : '1000.00');
    expect((await audited()).length).toBeLessThan(2);
  });

  test('a document is seen, and declined only with a reason', async () => {
    const document = await upload();
    const verdict = { ...document, Status: VerificationStatus.DECLINED };

    expect((await staff.call('POST /api/desk/documents/view', document)).Content).toBe(PDF);
    expect((await staff.refusal(DECIDE, verdict)).Field).toBe('Reason');
    await staff.call(DECIDE, { ...verdict, Reason: 'It has expired.' });

    expect((await world.player.call('GET /api/user/files')).VerificationStatus).toBe(
      VerificationStatus.DECLINED,
    );
    expect(await inbox()).toBe('id.pdf was declined. It has expired.');
    expect(await audited()).toEqual(['document-declined', 'document-viewed']);
  });

  test('staff cannot decide what is their own', async () => {
    const { player, server } = world;
    const own: [RouteKey, object][] = [
      [ACCEPT, { Id: (await refer()).Id }],
      [APPROVE, await withdraw()],
      [DECIDE, { ...(await upload()), Status: VerificationStatus.ACCEPTED }],
      ['POST /api/desk/players/unlock', { Id: player.id }],
    ];
    await server.sql.updateTable('users').set({ is_staff: true }).where('id', '=', player.id).execute();

    for (const [key, input] of own)
      expect((await player.refusal(key, input)).Name, key).toBe('ConflictOfInterest');
  });

  test('winnings that a correction has taken back are not paid out', async () => {
    const { player, source } = world;
    const match = await source.addMatch();
    await match.winner.setPrices({ home: 2 });
    await player.bet([match.winner.pick('home')], { Stake: '50' });
    await match.finish(1, 0);
    await expect.poll(() => player.balance()).toBe('1050.00');

    const { Id } = await player.call('POST /api/withdraw/create', withdrawalBody(player, { Amount: '1050' }));
    await match.finish(0, 1);
    await expect.poll(() => player.balance()).toBe('-100.00');
    expect((await staff.refusal(APPROVE, { Id })).Name).toBe('InsufficientBalanceException');

    await staff.call(REJECT, { Id, Reason: 'A result was corrected.' });
    expect(await player.balance()).toBe('950.00');
  });

  test('outside demo mode nothing approves itself, and an unanswered bet is declined in the end', async () => {
    const { player, server } = world;
    const earlier = await withdraw();
    await server.restart({
      config: { ...config, demo: false, payments: { ...config.payments, provider: 'sandbox' } },
    });
    await server.sql
      .updateTable('desk_presence')
      .set({ seen_at: new Date(0) })
      .execute();
    await server.sql
      .updateTable('payments')
      .set({ due_at: new Date() })
      .where('id', '=', earlier.Id)
      .execute();
    await upload();
    const { Id } = await refer();
    await putOff('bets', { Id });
    await putOff('payments', earlier);
    expect((await player.ticket({ Id }))?.Status).toBe(PENDING);

    await server.sql
      .updateTable('bets')
      .set({ placed_at: new Date(Date.now() - LONG_MS) })
      .where('id', '=', Id)
      .execute();
    await server.endWait({ Id });

    await ticketBecomes(player, { Id }, { Status: DECLINED, DeclineReason: 'ReferralExpired' });
    expect((await payment(earlier)).StatusID).toBe(TransactionStatus.PENDING);
    expect((await player.call('GET /api/user/files')).VerificationStatus).toBe(VerificationStatus.PROCESSING);
  });
});
