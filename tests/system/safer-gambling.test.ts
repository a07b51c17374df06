import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import type { LimitKind, LimitPeriod } from '#contract/safer-gambling.ts';
import { TicketStatus } from '#contract/tickets.ts';
import { BetType } from '#core/bet-type.ts';
import { Ledger } from '#server/ledger/ledger.ts';
import type { Wallet } from '#server/ledger/wallet.ts';
import { DAY_MS } from '#server/safer-gambling/limits.ts';
import { ApiClient } from '#tests/support/api-client.ts';
import { betBody, Player } from '#tests/support/api-client-player.ts';
import { depositBody, tokenize } from '#tests/support/cashier.ts';
import { DETAILS, registration } from '#tests/support/registration.ts';
import { addMatches, homeWins, LONG_MS, onEachEngine, ticketBecomes } from './world.ts';

onEachEngine({ config: { payments: { sandboxStepMs: 5 } } }, (world) => {
  const setLimit = (Kind: LimitKind, Period: LimitPeriod, Amount: string | null) =>
    world.player.call('POST /api/saferGambling/setLimit', { Kind, Period, Amount });

  /** The player's wallet so many days from now. */
  function inWallet<Result>(days: number, work: (wallet: Wallet) => Promise<Result>): Promise<Result> {
    return new Ledger(world.server.sql, { now: () => Date.now() + days * DAY_MS }).withWallet(
      world.player.id,
      work,
    );
  }
  const stake = (minor: bigint, reference: string = randomUUID()) =>
    ({ kind: 'bet-stake', reference, cash: -minor }) as const;

  test('bets placed at once cannot pass a stake limit together', async () => {
    const { player } = world;
    const picks = homeWins(await addMatches(world, 1));
    await setLimit('stake', 'day', '35');

    const answers = await Promise.all(
      Array.from({ length: 12 }, () =>
        player.attempt('POST /api/betslip/placeBet', betBody(picks, { Balance: '1000' })),
      ),
    );
    const refusals = answers.flatMap((answer) =>
      answer.ok ? [] : `${answer.reason.Name} ${answer.reason.Limit}`,
    );

    expect(refusals).toEqual(Array(9).fill('StakeLimitReached 5.00'));
    expect(await player.balance()).toBe('970.00');
    expect(await player.call('POST /api/betslip/getMaxBet', betBody(picks))).toMatchObject({
      MaxStake: '5.00',
    });
  });

  test('a limit counts earlier bets and all the singles of a slip, and raising it does not help today', async () => {
    const { player } = world;
    const picks = homeWins(await addMatches(world, 3));
    await player.bet(picks);
    await setLimit('stake', 'week', '39.99');

    expect((await setLimit('stake', 'week', '500')).Limits).toMatchObject([
      { Amount: '39.99', Used: '10.00', Pending: { Amount: '500.00' } },
    ]);
    expect(await player.refusedBet(picks, { BetType: BetType.MULTIPLE_SINGLES })).toMatchObject({
      Name: 'StakeLimitReached',
      Limit: '29.99',
    });
    expect(await inWallet(1, async (wallet) => wallet.check(stake(49_000n)).ok)).toBe(true);
  });

  test('an open stake counts as lost, and winnings free a loss limit but not a stake limit', async () => {
    const { player, source } = world;
    const [match, next] = [await source.addMatch(), await source.addMatch()];
    await setLimit('loss', 'month', '10');
    await setLimit('stake', 'month', '25');

    await player.bet(homeWins([match]));
    expect((await player.refusedBet(homeWins([next]), { Stake: '0.10' })).Name).toBe('LossLimitReached');
    await match.finish(1, 0);
    await expect.poll(() => player.balance()).toBe('1010.00');

    expect(await player.refusedBet(homeWins([next]), { Stake: '20.00' })).toMatchObject({
      Name: 'StakeLimitReached',
      Limit: '15.00',
    });
    expect(await player.call('GET /api/saferGambling/activity', { Minutes: 5 })).toEqual({
      Staked: '10.00',
      Won: '20.00',
      Net: '10.00',
    });
  });

  test('each period rolls, and a stake returned after it has left the period frees nothing', async () => {
    await inWallet(-29, (wallet) => wallet.post(stake(400n)));
    await inWallet(-31, (wallet) => wallet.post(stake(800n)));
    await inWallet(-6, (wallet) => wallet.post(stake(200n)));
    await inWallet(-1.1, (wallet) => wallet.post(stake(5000n, 'declined')));
    await inWallet(-0.9, (wallet) =>
      wallet.post({ kind: 'bet-decision', reference: 'declined', cash: 5000n }),
    );
    await inWallet(0, (wallet) => wallet.post(stake(100n)));

    await setLimit('stake', 'day', '50');
    await setLimit('stake', 'week', '50');
    expect((await setLimit('stake', 'month', '50')).Limits.map(({ Used }) => Used)).toEqual([
      '1.00',
      '3.00',
      '7.00',
    ]);
  });

  test('the ledger itself refuses a stake past a limit, from code that never asked', async () => {
    await setLimit('stake', 'day', '15');
    const twoStakes = inWallet(0, async (wallet) => {
      await wallet.post(stake(1000n));
      await wallet.post(stake(1000n));
    });

    await expect(twoStakes).rejects.toThrow('Your stake limit for a day leaves 5.00 EUR.');
    expect(await world.player.balance()).toBe('1000.00');
  });

  test('a limit is offered until the first deposit, which counts, and only an admitted deposit may pass it', async () => {
    const isOffered = async () => (await world.player.call('GET /api/saferGambling/get')).OffersDepositLimit;
    const deposit = { kind: 'deposit', reference: randomUUID(), cash: 3000n } as const;
    expect(await isOffered()).toBe(true);

    const expiry = { ExpirationMonth: '3', ExpirationYear: String(new Date().getFullYear() + 2) };
    const { Token } = await tokenize(world.player, {
      AccountNumber: '4242424242424242',
      SecurityCode: '737',
      ...expiry,
    });
    const card = { PaymentMethod: 'visamastercard', AccountHolderLastName: 'Kim', CardToken: Token };
    await world.player.call('POST /api/deposit/create', depositBody({ ...card, Amount: '30' }));
    await expect.poll(isOffered).toBe(false);

    await setLimit('deposit', 'week', '50');
    const verdicts = await inWallet(0, async (wallet) => [
      wallet.checkDeposit(1500n, 500n),
      wallet.checkDeposit(1501n, 500n),
      wallet.check(deposit),
      wallet.check({ ...deposit, wasAdmitted: true }),
    ]);
    expect(verdicts.map((verdict) => verdict.ok || verdict.reason.Limit)).toEqual([
      true,
      '15.00',
      '20.00',
      true,
    ]);
  });

  test('a time-out declines a waiting bet, leaves cashout and payouts open, and cannot be shortened', async () => {
    const { server, player, source } = world;
    const [won, cashed, live] = [
      await source.addMatch(),
      await source.addMatch(),
      await source.addMatch({ isLive: true, delayMs: LONG_MS }),
    ];
    const [paying, cashing, waiting] = [
      await player.bet(homeWins([won])),
      await player.bet(homeWins([cashed])),
      await player.bet(homeWins([live])),
    ];

    const { Break } = await player.call('POST /api/saferGambling/timeOut', { Days: 7 });
    expect((await player.call('POST /api/saferGambling/timeOut', { Days: 1 })).Break).toEqual(Break);
    expect((await player.refusedBet(homeWins([won]))).Name).toBe('TimeOutActive');

    await player.call('POST /api/cashout/create', {
      RequestId: randomUUID(),
      betId: cashing.Id,
      amount: '1.00',
    });
    await server.endWait(waiting);
    await won.finish(1, 0);
    await ticketBecomes(player, waiting, { Status: TicketStatus.DECLINED, DeclineReason: 'TimeOutActive' });
    await ticketBecomes(player, paying, { Payout: '20.00' });

    const mayBet = (days: number) => inWallet(days, async (wallet) => wallet.check(stake(100n)).ok);
    expect([await mayBet(6.9), await mayBet(7)]).toEqual([false, true]);
  });

  test('a self-exclusion bars free bets, offers, a change of name and a new account', async () => {
    const player = await world.server.addPlayer({ freeBet: '5' });
    const picks = homeWins(await addMatches(world, 1));
    const [freeBet] = (await player.call('GET /api/bonus/freeBets')).FreeBets;
    await player.call('POST /api/user/details', { ...DETAILS, AllowEmailNotification: true });
    await player.call('POST /api/saferGambling/selfExclude', { Months: 6 });

    expect((await player.refusedBet(picks, { Stake: undefined, FreeBetID: freeBet?.ID })).Name).toBe(
      'SelfExcluded',
    );
    expect(
      (await player.refusal('POST /api/user/details', { ...DETAILS, AllowEmailNotification: true })).Field,
    ).toBe('AllowEmailNotification');
    expect((await player.refusal('POST /api/user/details', { ...DETAILS, FirstName: 'Ann' })).Field).toBe(
      'FirstName',
    );

    const again = registration({ FirstName: 'ZOE', LastName: "O'Neill" });
    expect((await new ApiClient(world.server.url).refusal('POST /api/auth/register', again)).Name).toBe(
      'RegistrationRefused',
    );

    const renamed = await world.server.addPlayer();
    expect((await renamed.refusal('POST /api/user/details', DETAILS)).Field).toBe('FirstName');
  });

  test('a verified player’s self-exclusion reaches their other accounts, and a stranger’s does not', async () => {
    const { server } = world;
    const accounts = [await server.addPlayer(), await server.addPlayer(), await server.addPlayer()];
    for (const account of accounts)
      await account.call('POST /api/user/details', { ...DETAILS, FirstName: 'Maren' });
    const [unverified, verified, other] = accounts as [Player, Player, Player];
    const breakOfOther = async () => (await other.call('GET /api/saferGambling/get')).Break?.Kind;

    await unverified.call('POST /api/saferGambling/selfExclude', { Months: 6 });
    expect(await breakOfOther()).toBeUndefined();

    await server.sql
      .updateTable('users')
      .set({ verification_status: 2 })
      .where('user_name', '=', verified.userName)
      .execute();
    await verified.call('POST /api/saferGambling/selfExclude', { Months: 6 });
    expect(await breakOfOther()).toBe('self-exclusion');
  });

  test('closing needs the password, which cannot be guessed for long, and the player can still sign in', async () => {
    const { server, player } = world;
    const picks = homeWins(await addMatches(world, 1));
    await player.call('POST /api/saferGambling/closeAccount', { Password: player.password });
    expect((await (await Player.signIn(server.url, player.userName)).refusedBet(picks)).Name).toBe(
      'AccountClosed',
    );

    const other = await server.addPlayer();
    const guesses = await Promise.all(
      Array.from({ length: 8 }, () =>
        other.refusal('POST /api/saferGambling/closeAccount', { Password: 'guess' }),
      ),
    );
    expect(guesses.map(({ Name }) => Name).sort()).toEqual([
      ...Array(3).fill('TooManyAttempts'),
      ...Array(5).fill('WrongPassword'),
    ]);
    await other.bet(picks);
  });
});
