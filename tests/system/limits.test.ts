import { beforeAll, expect, test } from 'vitest';
import { TicketStatus } from '#contract/tickets.ts';
import { BetType } from '#core/bet-type.ts';
import type { BetOptions, Picks } from '#tests/support/api-client-player.ts';
import { addMatches, homeWins, LONG_MS, setUpWorld, ticketBecomes } from './world.ts';

const world = setUpWorld({
  config: {
    rules: { limits: { EUR: { maxStake: '400', maxPayout: '900' } } },
    risk: { EUR: { referAbove: '300', selectionLimit: '450', marketLimit: '600' } },
    trader: { answerMs: LONG_MS },
  },
});

const { SINGLE, MULTIPLE_SINGLES, COMBO, SYSTEM, IFBET, REVERSEBET, TEASER } = BetType;
let spreads: Picks;

beforeAll(async () => {
  spreads = (await addMatches(world, 51, { sport: 'basketball' })).map((match) => match.spread.pick('home'));
});

async function maxBet(Selections: Picks, options: BetOptions & { Size?: number }): Promise<string> {
  return (await world.player.call('POST /api/betslip/getMaxBet', { BetType: SINGLE, Selections, ...options }))
    .MaxStake;
}

test.each([
  { BetType: SINGLE, fewest: 1, most: 1 },
  { BetType: MULTIPLE_SINGLES, fewest: 1, most: 50 },
  { BetType: COMBO, fewest: 2, most: 30 },
  { BetType: SYSTEM, fewest: 3, most: 10 },
  { BetType: IFBET, fewest: 2, most: 10 },
  { BetType: REVERSEBET, fewest: 2, most: 10 },
  { BetType: TEASER, fewest: 2, most: 8 },
])('bet type $BetType takes $fewest to $most selections', async ({ BetType, fewest, most }) => {
  const { player } = world;
  const options = { BetType, Stake: '0.10', SystemStakes: { 2: '0.10' }, TeaserPoints: '4' };

  expect(await player.refusedBet(spreads.slice(0, fewest - 1), options)).toMatchObject({
    Name: 'MinimumSelectionsRequiredException',
    Limit: String(fewest),
  });
  expect((await player.bet(spreads.slice(0, fewest), options)).Status).toBe(TicketStatus.ACCEPTED);
  expect((await player.bet(spreads.slice(0, most), options)).Status).toBe(TicketStatus.ACCEPTED);
  expect(await player.refusedBet(spreads.slice(0, most + 1), options)).toMatchObject({
    Name: 'MaximumAllowedSelectionsExceededException',
    Limit: String(most),
  });
});

test('a system has at most 252 lines, and at least two non-bankers', async () => {
  const { player } = world;
  const ten = spreads.slice(0, 10);
  const withBankers = (count: number) => ten.map((pick, index) => ({ ...pick, IsBanker: index < count }));
  const system = (SystemStakes: Record<number, string>) => ({ BetType: SYSTEM, SystemStakes });

  expect((await player.bet(ten, system({ 5: '0.10' }))).LineCount).toBe(252);
  expect(await player.refusedBet(ten, system({ 5: '0.10', 10: '0.10' }))).toMatchObject({
    Name: 'InvalidBetCombinationException',
    Limit: '252',
  });
  expect((await player.bet(withBankers(8), system({ 1: '0.10' }))).LineCount).toBe(2);
  expect((await player.refusedBet(withBankers(9), system({ 1: '0.10' }))).Name).toBe(
    'InvalidBetCombinationException',
  );
});

test('stakes are taken up to the threshold, and referred up to the greatest stake', async () => {
  const { player } = world;

  expect((await player.bet(spreads.slice(0, 1), { Stake: '300' })).Status).toBe(TicketStatus.ACCEPTED);
  expect(await player.refusedBet(spreads.slice(1, 2), { Stake: '400.01' })).toMatchObject({
    Limit: '400.00',
  });
  expect((await player.bet(spreads.slice(1, 2), { Stake: '400' })).Status).toBe(TicketStatus.PENDING);
});

test('a system above the threshold is refused', async () => {
  const three = spreads.slice(0, 3);

  expect(await world.player.refusedBet(three, { BetType: SYSTEM, SystemStakes: { 2: '100.01' } })).toEqual({
    Name: 'IncompatibleBetTypesException',
    Message: 'Trader offers not available for this bet type',
    Limit: '300.00',
  });
  expect(await maxBet(three, { BetType: SYSTEM, Size: 1 })).toBe('100.00');
  expect(await maxBet(three, { BetType: SYSTEM, Size: 1, SystemStakes: { 3: '30' } })).toBe('90.00');
  expect((await world.player.bet(three, { BetType: SYSTEM, SystemStakes: { 2: '100' } })).Stake).toBe(
    '300.00',
  );
});

test('open stakes count against the selection and the market, until they settle', async () => {
  const { player, source } = world;
  const match = await source.addMatch();
  const other = await source.addMatch();
  const home = [match.winner.pick('home')];
  const draw = [match.winner.pick('draw')];
  const combo = await player.bet([...home, other.winner.pick('home')], { Stake: '200' });

  expect(await player.refusedBet(home, { Stake: '250.01' })).toMatchObject({
    Name: 'LineBettingLimitReachedException',
    Limit: '250.00',
  });
  expect(await maxBet(home, {})).toBe('250.00');
  await player.bet(home, { Stake: '250' });

  expect(await player.refusedBet(draw, { Stake: '150.01' })).toMatchObject({
    Name: 'MarketBettingLimitReachedException',
    Limit: '150.00',
  });
  expect(await maxBet([...draw, match.winner.pick('away')], { BetType: MULTIPLE_SINGLES })).toBe('75.00');
  await player.bet(draw, { Stake: '150' });
  expect(await maxBet(draw, {})).toBe('0.00');

  await other.finish(0, 1);
  await ticketBecomes(player, combo, { Payout: '0.00' });
  expect(await maxBet(draw, {})).toBe('200.00');
});

test('the greatest bet fits the stake limit, the payout cap and the balance', async () => {
  const match = await world.source.addMatch();
  const home = [match.winner.pick('home')];

  expect(await maxBet(home, {})).toBe('400.00');
  expect(await maxBet([match.winner.pick('away')], {})).toBe('225.00');
  const clash = { BetType: COMBO, Selections: [...home, match.total.pick('over')] };
  expect((await world.player.refusal('POST /api/betslip/getMaxBet', clash)).Name).toBe(
    'IncompatibleSelectionsException',
  );

  world.player = await world.server.addPlayer({ balance: '12.34' });
  expect(await maxBet(home, {})).toBe('12.34');
});

test('a ticket pays at most the cap that it was placed under', async () => {
  const matches = await addMatches(world, 2);
  const ticket = await world.player.bet(homeWins(matches), { Stake: '300' });
  await world.server.restart({ config: {} });

  for (const match of matches) await match.finish(1, 0);

  await ticketBecomes(world.player, ticket, { Payout: '900.00' });
  const { Adjustments } = await world.player.call('GET /api/bets/lines', { Id: ticket.Id });
  expect(Adjustments).toEqual([{ Kind: 'cap', Amount: '-300.00' }]);
  await world.server.restart();
});
