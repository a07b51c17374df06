import { randomUUID } from 'node:crypto';
import { sql as raw } from 'kysely';
import { describe, expect, test } from 'vitest';
import { TransactionStatus as Status, TransferStatus } from '#contract/payments.ts';
import type { Payment } from '#contract/routes/cashier.ts';
import { SIGNATURE_HEADER, sign } from '#server/sandbox/signature.ts';
import { betBody, type Player } from '#tests/support/api-client-player.ts';
import { depositBody, paymentsOf, submit, tokenize, withdrawalBody } from '#tests/support/cashier.ts';
import { addMatches, homeWins, LONG_MS, lockAccount, onEachEngine } from './world.ts';

const SECRET = 'a secret of these tests';
const PAYMENTS = { callbackSecret: SECRET, sandboxStepMs: 5, approveAfterMs: LONG_MS };
const DEPOSIT = 'POST /api/deposit/create';
const WITHDRAW = 'POST /api/withdraw/create';
const CANCEL = 'POST /api/withdraw/cancel';
const CARD = {
  SecurityCode: '737',
  ExpirationMonth: '3',
  ExpirationYear: String(new Date().getFullYear() + 2),
};
const BITCOIN = { WithdrawMethod: 'bitcoin', BitcoinAddress: 'tb1qw508d6qejxtdg4y5r3zarvary0c5xw7kxpjzsx' };

onEachEngine({ config: { payments: PAYMENTS } }, (world) => {
  async function reaches({ Id }: { Id: number }, StatusID: number, player = world.player): Promise<Payment> {
    const get = () => player.call('GET /api/payments/get', { Id });
    await expect.poll(get, { interval: 10 }).toMatchObject({ StatusID });

    return get();
  }

  async function makeDue({ Id }: { Id: number }): Promise<void> {
    await world.server.sql.updateTable('payments').set({ due_at: new Date() }).where('id', '=', Id).execute();
    await wakeClerk();
  }

  const wakeClerk = () => world.player.attempt(DEPOSIT, depositBody({ Amount: '0' }));
  const allCalledBack = () =>
    expect
      .poll(() => world.server.sql.selectFrom('sandbox_callbacks').selectAll().execute(), { interval: 10 })
      .toEqual([]);

  async function callBack(
    event: object,
    signer = (body: string) => sign(SECRET, body, Date.now()),
  ): Promise<number> {
    const body = JSON.stringify(event);
    const headers = { 'content-type': 'application/json', [SIGNATURE_HEADER]: signer(body) };

    return (await fetch(`${world.server.url}/api/payments/callback`, { method: 'POST', headers, body }))
      .status;
  }

  /** A deposit that waits on the hosted page, and the callback that would approve it. */
  async function hostedDeposit(fields = {}) {
    const deposit = await reaches(
      await world.player.call(DEPOSIT, depositBody(fields)),
      Status.PAYMENT_SYSTEM_PROCESSING,
    );
    const Reference = deposit.RedirectUrl?.split('/').at(-1);

    return {
      deposit,
      approval: { Type: 'order', Reference, Status: 'approved', Amount: deposit.Amount, Currency: 'EUR' },
    };
  }

  async function cardDeposit(AccountNumber: string, fields = {}) {
    const { Token } = await tokenize(world.player, { ...CARD, AccountNumber });

    return depositBody({
      PaymentMethod: 'visamastercard',
      AccountHolderLastName: '김',
      CardToken: Token,
      ...fields,
    });
  }

  async function restrict(changes: object, player: Player = world.player): Promise<void> {
    await world.server.sql.updateTable('users').set(changes).where('id', '=', player.id).execute();
  }

  describe('deposits', () => {
    test('methods follow the country and the currency', async () => {
      async function keysFor(options: object) {
        const { DepositMethods } = await (await world.server.addPlayer(options)).call(
          'GET /api/deposit/methods',
        );
        return DepositMethods.map(({ Key }) => Key);
      }

      expect((await keysFor({})).slice(0, 3)).toEqual(['visamastercard', 'apcopurplepay', 'wirecard']);
      expect((await keysFor({ country: 'RU', currency: 'RUB' })).slice(0, 3)).toEqual([
        'wirecard',
        'paysafecard',
        'voucher',
      ]);
      expect((await keysFor({ country: 'IN', currency: 'INR' })).slice(0, 2)).toEqual(['neteller', 'skrill']);
      expect(await keysFor({ country: 'TR' })).toContain('papara');
      expect((await keysFor({ currency: 'LTC' })).filter((key) => !key.startsWith('coinspaid'))).toEqual([
        'bitcoin',
      ]);
    });

    test.each([
      ['4242 4242 4242 4242', Status.COMPLETED, '1050.00'],
      ['4000-0000-0000-0002', Status.REJECTED_BY_PAYMENT_SYSTEM, '1000.00'],
      ['4000000000000077', Status.COMPLETED, '1050.00'],
      ['4000000000000093', Status.COMPLETED, '1050.00'],
    ])('test card %s, sent five times at once, ends as %i with %s', async (number, status, balance) => {
      const body = await cardDeposit(number);

      const answers = await Promise.all(Array.from({ length: 5 }, () => world.player.call(DEPOSIT, body)));

      expect(await reaches(answers[0], status)).toMatchObject({ Account: `Visa ${number.slice(-4)}` });
      await allCalledBack();
      expect(await paymentsOf(world.player)).toHaveLength(1);
      expect(await world.player.balance()).toBe(balance);
    });

    test.each([
      ['AccountNumber', { AccountNumber: '4242424242424241' }],
      ['ExpirationMonth', { ExpirationYear: '2020' }],
      ['SecurityCode', { SecurityCode: '12' }],
    ])('the provider names a wrong %s', async (Field, changes) => {
      expect(
        await tokenize(world.player, { ...CARD, AccountNumber: '4242424242424242', ...changes }),
      ).toMatchObject({ Field });
    });

    test('a refusal names its field', async () => {
      const purple = await cardDeposit('4242424242424242', {
        PaymentMethod: 'apcopurplepay',
        Country: 'ie',
        PostalCode: 'd02 x285',
      });
      const cases = [
        ['Amount', depositBody({ Amount: '9.99' })],
        ['Amount', depositBody({ Amount: '50000.01' })],
        ['Amount', depositBody({ Amount: '-20' })],
        ['AgreeWithDepositTerms', depositBody({ AgreeWithDepositTerms: false })],
        ['BonusCode', depositBody({ BonusCode: 'NOPE' })],
        ['PaymentMethod', depositBody({ PaymentMethod: 'papara' })],
        ['PaymentMethod', depositBody({ PaymentMethod: 'bitcoin' })],
        ['NetellerEmail', depositBody({ PaymentMethod: 'neteller', NetellerEmail: 'nobody' })],
        ['CardToken', await cardDeposit('4242424242424242', { CardToken: '4242424242424242' })],
        ['AccountHolderLastName', await cardDeposit('4242424242424242', { AccountHolderLastName: 'a\0b' })],
        ['Currency', { ...purple, RequestId: randomUUID(), Currency: 'EUR' }],
        ['Currency', { ...purple, RequestId: randomUUID(), Currency: 'INR' }],
      ] as const;

      for (const [Field, body] of cases)
        expect(await world.player.refusal(DEPOSIT, body)).toMatchObject({ Field });

      const inDollars = await world.player.call(DEPOSIT, { ...purple, Currency: 'USD' });
      expect(await reaches(inDollars, Status.COMPLETED)).toMatchObject({
        Amount: '45.00',
        ProviderAmount: '50.00',
      });
      expect(await world.player.call('GET /api/deposit/methods')).toMatchObject({
        HasDeposits: true,
        PaymentTermsAccepted: true,
      });
    });

    test('callbacks that are unsigned, stale or for another sum credit nothing, and repeated ones once', async () => {
      const { deposit, approval } = await hostedDeposit();

      expect([
        await callBack(approval, () => ''),
        await callBack(approval, (body) => sign('another secret', body, Date.now())),
        await callBack(approval, (body) => sign(SECRET, body, Date.now() - 600_000)),
        await callBack(approval, () => sign(SECRET, '{}', Date.now())),
        await callBack({ ...approval, Amount: '500.00' }),
        await callBack({ ...approval, Currency: 'USD' }),
        await callBack({ ...approval, Reference: 'unknown' }),
        await callBack({ Type: 'order' }),
      ]).toEqual([401, 401, 401, 401, 409, 409, 404, 400]);
      expect(await world.player.balance()).toBe('1000.00');

      expect(await Promise.all(Array.from({ length: 10 }, () => callBack(approval)))).toEqual(
        Array(10).fill(200),
      );
      for (const late of ['processing', 'declined']) await callBack({ ...approval, Status: late });

      expect((await reaches(deposit, Status.COMPLETED)).Timeline.map(({ StatusID }) => StatusID)).toEqual([
        1, 9, 2,
      ]);
      expect(await world.player.balance()).toBe('1050.00');
    });

    test('the first choice on the hosted page stands', async () => {
      const { deposit, approval } = await hostedDeposit();

      await submit(world.player, deposit.RedirectUrl, { choice: 'decline' });
      expect(await submit(world.player, deposit.RedirectUrl, { choice: 'approve' })).toContain(
        'has its answer already',
      );
      await reaches(deposit, Status.REJECTED_BY_PAYMENT_SYSTEM);
      await callBack(approval);

      expect(await world.player.balance()).toBe('1000.00');
    });

    test('a voucher pays its own worth, once', async () => {
      const page = await submit(world.player, '/api/sandbox/vouchers', { amount: '25', currency: 'EUR' });
      const VoucherCode = /SANDBOX-[^<]+/.exec(page)?.[0].toLowerCase();
      const redeem = (Amount: string) =>
        world.player.call(
          DEPOSIT,
          depositBody({ PaymentMethod: 'voucher', Currency: 'EUR', VoucherCode, Amount }),
        );

      await reaches(await redeem('250'), Status.REJECTED_BY_PAYMENT_SYSTEM);
      await reaches(await redeem('25'), Status.COMPLETED);
      expect(await reaches(await redeem('25'), Status.REJECTED_BY_PAYMENT_SYSTEM)).toMatchObject({
        Reason: 'invalid-voucher',
      });
    });

    test('pending deposits count against a limit, and one paid after it expired is checked again', async () => {
      await restrict({
        gambling_limits: JSON.stringify([{ kind: 'deposit', period: 'day', minor: '12000' }]),
      });
      const first = await hostedDeposit();
      const answers = await Promise.all([1, 2, 3].map(() => world.player.attempt(DEPOSIT, depositBody())));
      expect(answers.flatMap((answer) => (answer.ok ? [] : answer.reason.Name))).toEqual(
        Array(2).fill('DepositLimitReached'),
      );

      await makeDue(first.deposit);
      await reaches(first.deposit, Status.NOT_PROCESSED);
      const second = await hostedDeposit();
      await callBack(first.approval);
      await reaches(first.deposit, Status.REFUND);

      await makeDue(second.deposit);
      await reaches(second.deposit, Status.NOT_PROCESSED);
      await callBack(second.approval);
      expect(await world.player.balance()).toBe('1050.00');
    });

    test.each([
      ['a self-exclusion', () => world.player.call('POST /api/saferGambling/selfExclude', { Months: 6 })],
      ['a time-out', () => world.player.call('POST /api/saferGambling/timeOut', { Days: 1 })],
      ['a lock', () => lockAccount(world)],
    ])('a deposit begun before %s and paid during it is sent back', async (_name, begin) => {
      const { deposit } = await hostedDeposit();
      await begin();
      await submit(world.player, deposit.RedirectUrl, { choice: 'repeat' });
      await allCalledBack();

      await reaches(deposit, Status.REFUND);
      expect(await world.player.balance()).toBe('1000.00');
    });

    test('a withdrawn RequestId pays nothing, and a used one gives its payment', async () => {
      const [lost, arrived] = [depositBody(), depositBody()];
      const ask = ({ RequestId }: typeof lost) =>
        world.player.call('POST /api/payments/withdrawRequest', { RequestId });
      const { Id } = await world.player.call(DEPOSIT, arrived);

      expect([await ask(lost), await ask(arrived)]).toMatchObject([{ Payment: null }, { Payment: { Id } }]);
      expect((await world.player.refusal(DEPOSIT, lost)).Name).toBe('RequestWithdrawn');
    });
  });

  describe('coins', () => {
    const register = (CryptoCurrency: string) =>
      world.player.call('POST /api/blockchain/registerAddress', { CryptoCurrency });

    test('a player keeps one address for each coin', async () => {
      const [first, second] = await Promise.all([register('BTC'), register('btc')]);
      const { BlockchainInfos } = await world.player.call('POST /api/blockchain/allInOneSubaddresses');

      expect(first).toMatchObject({
        BlockchainAddress: expect.stringMatching(/^tb1q/),
        RateFrom: '1',
        RateTo: '80000.00',
      });
      expect([second, BlockchainInfos[0]]).toEqual([first, first]);
      expect(BlockchainInfos.map((info) => info.CryptoCurrency).join()).toBe(
        'BTC,ETH,USDTE,USDTT,LTC,BCH,DOGE,NEO',
      );
      await expect(register('XYZ')).rejects.toThrow('Unknown crypto currency: XYZ');
    });

    test('coins are credited once, at their last confirmation, in whatever order they are reported', async () => {
      const { BlockchainAddress: Address } = await register('BTC');
      const sent = {
        Type: 'coins',
        TransactionId: 'abc',
        Address,
        Tag: null,
        Amount: '0.00123456',
        Currency: 'BTC',
      };

      for (const Confirmations of [1, 0]) await callBack({ ...sent, Confirmations });
      expect(await callBack({ ...sent, Amount: '1', Confirmations: 2 })).toBe(409);
      expect(await paymentsOf(world.player)).toMatchObject([
        { StatusID: 9, Confirmations: { Seen: 1, Needed: 2 } },
      ]);

      await Promise.all([3, 2, 2, 1].map((Confirmations) => callBack({ ...sent, Confirmations })));
      expect(await world.player.balance()).toBe('1098.76');
    });

    test("the faucet's coins are lost below the minimum, and sent back during a self-exclusion", async () => {
      const { FaucetUrl } = await register('NEO');
      expect(await submit(world.player, FaucetUrl, { amount: '"><b>' })).toContain(
        'value="&#34;&#62;&#60;b&#62;"',
      );
      for (const amount of ['5001', '0.99', '1']) {
        await submit(world.player, FaucetUrl, { amount });
        await allCalledBack();
      }
      await restrict({ excluded_until: new Date(Date.now() + LONG_MS) });
      await submit(world.player, FaucetUrl, { amount: '5' });
      await allCalledBack();

      expect((await paymentsOf(world.player)).map(({ StatusID }) => StatusID)).toEqual([5, 2, 12]);
      expect(await world.player.balance()).toBe('1010.00');
      await expect(register('BTC')).rejects.toThrow('SelfExcluded');
    });
  });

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
