import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { TransactionStatus as Status } from '#contract/payments.ts';
import { sign } from '#server/sandbox/signature.ts';
import { depositBody, paymentsOf, submit, tokenize } from '#tests/support/cashier.ts';
import { CARD, DEPOSIT, PAYMENTS, paymentSteps, SECRET } from './payment-steps.ts';
import { LONG_MS, lockAccount, onEachEngine } from './world.ts';

onEachEngine({ config: { payments: PAYMENTS } }, (world) => {
  const { reaches, makeDue, allCalledBack, callBack, hostedDeposit, cardDeposit, restrict } =
    paymentSteps(world);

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
});
