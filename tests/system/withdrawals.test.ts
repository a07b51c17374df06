import { randomUUID } from 'node:crypto';
import { sql as raw } from 'kysely';
import { describe, expect, test } from 'vitest';
import { TransactionStatus as Status, TransferStatus } from '#contract/payments.ts';
import { betBody } from '#tests/support/api-client-player.ts';
import { depositBody, paymentsOf, tokenize, withdrawalBody } from '#tests/support/cashier.ts';
import { BITCOIN, CANCEL, DEPOSIT, PAYMENTS, paymentSteps, WITHDRAW } from './payment-steps.ts';
import { addMatches, homeWins, LONG_MS, lockAccount, onEachEngine } from './world.ts';

onEachEngine({ config: { payments: PAYMENTS } }, (world) => {
  const { reaches, makeDue, allCalledBack, restrict } = paymentSteps(world);

  describe('withdrawals', () => {
    test('a closed, excluded account withdraws: reserved at once, and paid after a restart', async () => {
      await restrict({ closed_at: new Date(), excluded_until: new Date(Date.now() + LONG_MS) });

      const withdrawal = await world.player.call(WITHDRAW, withdrawalBody(world.player));
      expect(withdrawal).toMatchObject({
        StatusID: Status.PENDING,
        CanCancel: true,
        Account: 'Testbank …3000',
      });
      expect(await world.player.balance()).toBe('900.00');

      await world.server.restart();
      await makeDue(withdrawal);
      const { Timeline } = await reaches(withdrawal, Status.COMPLETED);
      expect(Timeline.map(({ StatusID }) => StatusID)).toEqual([1, 14, 15, 9, 2]);
      expect(await world.player.call(CANCEL, withdrawal)).toMatchObject({ HasErrors: true, Errors: [{}] });
      expect(await world.player.balance()).toBe('900.00');
    });

    test('a refusal names its field', async () => {
      const cases = [
        ['Password', { Password: 'wrong' }],
        ['Amount', { Amount: '1000.01' }],
        ['Amount', { ...BITCOIN, Amount: '15.99' }],
        ['IBAN', { IBAN: 'DE89 3704 0044 0532 0130 01' }],
        ['BankCode', { BankCode: '123' }],
        ['AccountName', { AccountName: '<b>Zoe</b>' }],
        ['WithdrawMethod', { WithdrawMethod: 'localbank' }],
        ['BitcoinAddress', { ...BITCOIN, BitcoinAddress: 'tb1qw508d6qejxtdg4y5r3zarvary0c5xw7kxpjzsy' }],
        ['BlockchainAddress', { WithdrawMethod: 'coinspaid-eth', BlockchainAddress: BITCOIN.BitcoinAddress }],
      ] as const;

      for (const [Field, fields] of cases)
        expect(await world.player.refusal(WITHDRAW, withdrawalBody(world.player, fields))).toMatchObject({
          Field,
        });
      expect(
        await world.player.call(WITHDRAW, withdrawalBody(world.player, { ...BITCOIN, Amount: '16' })),
      ).toMatchObject({
        ProviderAmount: '0.00020000',
      });
    });

    test('a local transfer goes to a bank on the list', async () => {
      const player = await world.server.addPlayer({ country: 'BR', currency: 'BRL' });
      const [bank] = (await player.call('GET /api/withdraw/banks')).Banks;
      const local = { WithdrawMethod: 'localbank', BankAccountNumber: '12345-678' };

      expect(await player.refusal(WITHDRAW, withdrawalBody(player, local))).toMatchObject({
        Field: 'BankCode',
      });
      expect(
        await player.call(WITHDRAW, withdrawalBody(player, { ...local, BankCode: bank.BankCode })),
      ).toMatchObject({
        Account: `${bank.BankName} …5678`,
      });
    });

    test('a declined payout comes back, and the database holds no card number or password', async () => {
      const { player, server } = world;
      const card = { CreditCardNumber: '4000 0000 0000 0002' };
      const fields = {
        WithdrawMethod: 'visamastercard',
        CardToken: (await tokenize(player, card)).Token,
        ...card,
      };

      const withdrawal = await player.call(WITHDRAW, withdrawalBody(player, fields));
      await makeDue(withdrawal);
      await reaches(withdrawal, Status.REJECTED_BY_PAYMENT_SYSTEM);
      expect(await player.balance()).toBe('1000.00');

      const { rows } = await raw<{ dump: string }>`
        select string_agg(query_to_xml(format('select t::text from %I t', tablename), false, true, '')::text, '') as dump
        from pg_tables where schemaname = 'public'`.execute(server.sql);
      expect(rows[0].dump).toContain('Visa 0002');
      expect(rows[0].dump).not.toMatch(/4000.?0000.?0000.?00\d\d|4242.?4242|pitchside-demo/);
    });

    test('withdrawals racing bets never overdraw', async () => {
      const { player } = world;
      const picks = homeWins(await addMatches(world, 1));

      const answers = await Promise.all(
        [1, 2, 3, 4].flatMap((turn) => [
          player.attempt(WITHDRAW, withdrawalBody(player, { Amount: '300' })),
          // A withdrawal checks its password first, so the bets start a little later.
          Promise.all(Array.from({ length: turn * 2 }, () => player.balance())).then(() =>
            player.attempt('POST /api/betslip/placeBet', betBody(picks, { Stake: '300' })),
          ),
        ]),
      );

      expect(answers.flatMap((answer) => (answer.ok ? [] : answer.reason.Name))).toEqual(
        Array(5).fill('InsufficientBalanceException'),
      );
      expect(await player.balance()).toBe('100.00');
    });

    test('a cancel racing the payout ends one way, for us and for the provider', async () => {
      const { player, server } = world;
      let paid = 0;

      for (let lead = 0; lead < 8; lead += 1) {
        const withdrawal = await player.call(WITHDRAW, withdrawalBody(player));
        await makeDue(withdrawal);
        for (let request = 0; request < lead; request += 1) await player.balance();
        const answers = await Promise.all([player.call(CANCEL, withdrawal), player.call(CANCEL, withdrawal)]);

        const isPaid = answers[0].HasErrors;
        expect(answers[1].HasErrors).toBe(isPaid);
        await reaches(withdrawal, isPaid ? Status.COMPLETED : Status.CANCELED);
        const order = server.sql
          .selectFrom('sandbox_orders')
          .innerJoin('payments', 'payments.reference', 'sandbox_orders.reference');
        expect(await order.select('state').where('id', '=', withdrawal.Id).execute()).toEqual([
          { state: isPaid ? 'done' : 'recalled' },
        ]);
        paid += isPaid ? 100 : 0;
      }

      await allCalledBack();
      expect(await player.balance()).toBe(`${1000 - paid}.00`);
    });

    test("another player's payment is not found", async () => {
      const { Id } = await world.player.call(WITHDRAW, withdrawalBody(world.player));
      const stranger = await world.server.addPlayer();

      for (const key of ['GET /api/payments/get', CANCEL, 'POST /api/transfer/decline'] as const)
        expect((await stranger.refusal(key, { Id, id: Id })).Name).toBe('NotFound');
      expect(await paymentsOf(stranger)).toEqual([]);
    });
  });

  test('a locked account starts no payment, and its pending withdrawal waits for the lock to end', async () => {
    const { player, server } = world;
    const withdrawal = await player.call(WITHDRAW, withdrawalBody(player));
    await player.call('POST /api/x1/init');
    const { Id: id } = await player.call('POST /api/x1/transferFunds', { Amount: '20' });
    await lockAccount(world);

    const refusals = [
      await player.refusal(DEPOSIT, depositBody()),
      await player.refusal(WITHDRAW, withdrawalBody(player)),
      await player.refusal('POST /api/blockchain/registerAddress', { CryptoCurrency: 'BTC' }),
      await player.refusal('POST /api/x1/transferFunds', { Amount: '20' }),
      await player.refusal('POST /api/transfer/confirm', { RequestId: randomUUID(), id }),
    ];
    expect(refusals.map(({ Name }) => Name)).toEqual(Array(5).fill('AccountLockedException'));

    await makeDue(withdrawal);
    const putOff = server.sql
      .selectFrom('payments')
      .select('status')
      .where('id', '=', withdrawal.Id)
      .where('due_at', '>', new Date(Date.now() + 60_000));
    await expect.poll(() => putOff.execute()).toEqual([{ status: Status.PENDING }]);

    await restrict({ is_locked: false });
    await makeDue(withdrawal);
    await reaches(withdrawal, Status.COMPLETED);
    expect(await player.balance()).toBe('900.00');
  });

  test('a transfer from the X1 wallet moves only what was confirmed, once', async () => {
    const { player } = world;
    const prepare = (Amount: string) => player.call('POST /api/x1/transferFunds', { Amount });
    const confirm = (id: number, BonusCode = '') =>
      player.attempt('POST /api/transfer/confirm', { RequestId: randomUUID(), id, BonusCode });

    expect(await player.call('POST /api/x1/init')).toEqual({
      X1Status: TransferStatus.NO_TRANSFER,
      Balance: '500.00',
    });
    await expect(prepare('500.01')).rejects.toThrow('holds less');
    const [replaced, transfer] = [await prepare('20'), await prepare('120')];
    expect(await player.call('GET /api/x1/pendingTransfer')).toEqual({ Transfer: transfer });
    expect(await player.call('GET /api/x1/status')).toMatchObject({
      X1Status: TransferStatus.TRANSFER_AVAILABLE,
    });
    expect(await confirm(transfer.Id, 'NOPE')).toMatchObject({ reason: { Field: 'BonusCode' } });

    const answers = await Promise.all([confirm(replaced.Id), confirm(transfer.Id), confirm(transfer.Id)]);

    expect(answers.filter(({ ok }) => ok)).toHaveLength(1);
    await reaches(transfer, Status.COMPLETED);
    expect(await player.call('POST /api/x1/init')).toEqual({
      X1Status: TransferStatus.NO_TRANSFER,
      Balance: '380.00',
    });
    expect(await player.balance()).toBe('1120.00');
  });

  test('a withdrawal that is with the provider is cancelled by recalling it', async () => {
    const { player, server } = world;
    await server.restart({
      config: { payments: { ...PAYMENTS, approveAfterMs: 0, sandboxStepMs: LONG_MS } },
    });
    const withdrawal = await player.call(WITHDRAW, withdrawalBody(player));
    await reaches(withdrawal, Status.PAYMENT_SYSTEM_PROCESSING);

    expect(await player.call(CANCEL, withdrawal)).toMatchObject({ HasErrors: false });
    await server.sql.updateTable('sandbox_callbacks').set({ due_at: new Date() }).execute();
    await server.restart();
    await allCalledBack();

    await reaches(withdrawal, Status.CANCELED);
    expect(await player.balance()).toBe('1000.00');
  });

  test("the operator's switches", async () => {
    const { player, server } = world;
    const withdrawal = await player.call(WITHDRAW, withdrawalBody(player));

    await server.restart({ config: { payments: { ...PAYMENTS, canCancelWithdrawals: false } } });
    expect(await player.call(CANCEL, withdrawal)).toMatchObject({
      HasErrors: true,
      data: { CanCancel: false, StatusID: 1 },
    });

    await server.restart({ config: { demo: false } });
    expect((await player.refusal(DEPOSIT, depositBody())).Name).toBe('PaymentsUnavailable');
    expect(await player.call('GET /api/x1/status')).toMatchObject({ X1Status: TransferStatus.DISABLED });
    expect((await fetch(`${server.url}/api/sandbox/vouchers`)).status).toBe(404);
  });
});
