import { afterEach, describe, expect, test } from 'vitest';
import { REFUSAL_STATUS, type Refusal, type RefusalName } from '#contract/refusals.ts';
import { BetType } from '#core/bet-type.ts';
import { Player } from '#tests/support/api-client-player.ts';
import type { ScriptedMatch } from '#tests/support/scripted-source-match.ts';
import { addMatches, homeWins, LONG_MS, lockAccount, setUpWorld, storeUnpublishedLoss } from './world.ts';

const world = setUpWorld({
  config: { risk: { EUR: { selectionLimit: '2000', marketLimit: '3000' } }, trader: { answerMs: LONG_MS } },
});

type Cause = (
  player: Player,
  home: ReturnType<ScriptedMatch['winner']['pick']>,
  match: ScriptedMatch,
) => Promise<Refusal>;

const another = async (options = {}) => (await world.source.addMatch(options)).winner.pick('home');

const CAUSES: Record<Extract<RefusalName, `${string}Exception`>, Cause> = {
  AccountLockedException: (player, home) => lockAccount(world).then(() => player.refusedBet([home])),
  DifferentMarketsSourcesException: (player, home, match) =>
    player.refusedBet([{ ...home, MarketID: match.total.id }]),
  DifferentSelectionsSourcesException: (player, home) => player.refusedBet([{ ...home, SourceID: 'other' }]),
  IncompatibleBetTypesException: (player, home) => player.refusedBet([{ ...home, IsBanker: true }]),
  IncompatibleSelectionsException: (player, home, match) =>
    player.refusedBet([home, match.total.pick('over')]),
  InsufficientBalanceException: (player, home) =>
    player.refusedBet([home], { Stake: '1000.01', Balance: '1000.00' }),
  InvalidBetCombinationException: async (player) =>
    player.refusedBet(homeWins(await addMatches(world, 3)), {
      BetType: BetType.SYSTEM,
      SystemStakes: { 4: '1' },
    }),
  InvalidLayOptionException: (player, home) => player.refusedBet([{ ...home, IsLay: true }]),
  InvalidMarketsCombinationException: async (player) =>
    player.refusedBet(homeWins(await addMatches(world, 2, { sport: 'basketball' })), {
      BetType: BetType.TEASER,
      TeaserPoints: '4',
    }),
  InvalidOutrightsCombinationException: async (player, home) =>
    player.refusedBet([home, await another({ isOutright: true, tournament: 'Cup' })], {
      BetType: BetType.IFBET,
    }),
  InvalidStakeException: (player, home) => player.refusedBet([home], { Stake: '10000.01' }),
  LineAlreadyAddedException: (player, home) => player.refusedBet([home, home]),
  LineBettingLimitReachedException: (player, home) => player.refusedBet([home], { Stake: '2000.01' }),
  MarketBettingLimitReachedException: (player, home, match) =>
    player.refusedBet([home, match.winner.pick('away')], {
      BetType: BetType.MULTIPLE_SINGLES,
      Stake: '1500.01',
    }),
  MaximumAllowedSelectionsExceededException: async (player, home) =>
    player.refusedBet([home, await another()], { BetType: BetType.SINGLE }),
  MinimumAllowedStakeException: (player, home) => player.refusedBet([home], { Stake: '0.09' }),
  MinimumSelectionsRequiredException: (player) => player.refusedBet([]),
  NoPrivilegesException: async (_player, home) =>
    (await Player.signIn(world.server.url, 'trader@example.com')).refusedBet([home]),
  OutdatedBalanceException: (player, home) =>
    player.refusedBet([home], { Stake: '1200', Balance: '1200.00' }),
  async PlaceBetInProgressException(_player, home) {
    const referred = await world.server.addPlayer();
    await referred.bet([home], { Stake: '500.01' });

    return referred.refusedBet([home]);
  },
  TermsAndConditionsValidationException: (player, home) =>
    player.refusedBet([home], { RulesVersion: 'earlier' }),
};

describe('a refusal moves no money', () => {
  afterEach(async () => {
    expect(await world.player.call('GET /api/user/balance')).toMatchObject({
      Balance: '1000.00',
      Version: 1,
    });
    expect(await world.player.tickets()).toEqual([]);
  });

  test.each(
    Object.keys(REFUSAL_STATUS).filter((name): name is keyof typeof CAUSES => name.endsWith('Exception')),
  )('%s', async (name) => {
    const match = await world.source.addMatch();

    expect((await CAUSES[name](world.player, match.winner.pick('home'), match)).Name).toBe(name);
  });

  test.each(
    [
      '-10',
      '0',
      '',
      ' 10',
      'ten',
      '1e3',
      '0x10',
      'NaN',
      'Infinity',
      '10.001',
      '10,50',
      '１０',
      '10\0',
      '99999999999999',
      '9'.repeat(500),
      10,
      null,
      true,
      ['10'],
    ].map((stake) => ({ stake })),
  )('a stake of $stake, in any field', async ({ stake }) => {
    const picks = homeWins(await addMatches(world, 3));
    const text = stake as string;

    const refusals = await Promise.all([
      world.player.refusedBet(picks, { Stake: text }),
      world.player.refusedBet(picks, { InsuranceCover: text }),
      world.player.refusedBet(picks, { BetType: BetType.SYSTEM, SystemStakes: { 2: text } }),
      world.player.refusedBet(
        picks.map((pick) => ({ ...pick, Stake: text })),
        { BetType: BetType.MULTIPLE_SINGLES },
      ),
    ]);
    expect(refusals.map(({ Name }) => Name)).toEqual(Array(4).fill('InvalidStakeException'));
  });

  test.each([
    ['50.00', 0, 'OddsChanged'],
    ['50.00', 1, 'OddsChanged'],
    ['1.50', 0, 'OddsChanged'],
    ['1', 2, 'InvalidInput'],
    ['-2', 2, 'InvalidInput'],
    ['2.00x', 2, 'InvalidInput'],
  ] as const)('a forged price of %s under policy %i', async (Value, OddsChangePolicy, name) => {
    const refusal = await world.player.refusedBet([{ ...(await another()), Value }], { OddsChangePolicy });

    expect(refusal.Name).toBe(name);
  });

  test.each<[string, (match: ScriptedMatch) => Promise<void>]>([
    ['suspended', (match) => match.winner.setStatus('suspended')],
    ['in a suspended match', (match) => match.suspend()],
    ['in a market under 100%', (match) => match.winner.setPrices({ draw: 9 })],
    ['finished', (match) => match.finish(1, 0)],
    ['off the feed', (match) => match.remove()],
    ['decided, but still open on the feed', (match) => storeUnpublishedLoss(world, match)],
  ])('a selection that is %s', async (_state, change) => {
    const match = await world.source.addMatch();
    const home = match.winner.pick('home');
    await change(match);

    expect(await world.player.refusedBet([home])).toMatchObject({
      Name: 'SelectionUnavailable',
      OddIDs: [home.OddID],
    });
  });

  test("another player's ticket", async () => {
    const owner = await world.server.addPlayer();
    const RequestId = crypto.randomUUID();
    const { Id } = await owner.bet([await another()], { RequestId });
    const { player } = world;

    const refusals = await Promise.all([
      player.refusal('GET /api/betslip/status', { RequestId }),
      player.refusal('GET /api/bets/lines', { Id }),
      player.refusal('POST /api/betslip/acceptTraderOffer', { Id }),
      player.refusal('POST /api/betslip/declineTraderOffer', { Id }),
      player.refusal('POST /api/cashout/create', { RequestId, betId: Id, amount: '0' }),
    ]);
    expect(refusals.map(({ Name }) => Name)).toEqual(Array(5).fill('NotFound'));
    expect(await player.call('POST /api/betslip/withdrawRequest', { RequestId })).toEqual({ Tickets: [] });
    expect(await owner.ticket({ Id })).toMatchObject({ RunningStake: '10.00' });
  });
});

test("a bet is struck at the feed's price, whatever price the request names", async () => {
  const ticket = await world.player.bet([{ ...(await another()), Value: '50.00' }], { OddsChangePolicy: 2 });

  expect(ticket).toMatchObject({ PotentialReturn: '20.00', Selections: [{ Value: '2.00' }] });
});

test('the optional checks pass when they are true', async () => {
  const match = await world.source.addMatch();
  const { RulesVersion } = await world.player.call('GET /api/admin/config/get');
  const pick = {
    ...match.winner.pick('home'),
    MarketID: match.winner.id,
    SourceID: 'scripted',
    IsLay: false,
  };

  expect((await world.player.bet([pick], { RulesVersion, Balance: '5.00' })).Stake).toBe('10.00');
});
