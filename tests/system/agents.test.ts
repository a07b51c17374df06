import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import type { RouteInput } from '#contract/routes/index.ts';
import { UserType } from '#contract/users.ts';
import { fund, newAccount, thisMonth } from '#tests/support/agents.ts';
import { ApiClient } from '#tests/support/api-client.ts';
import { Player } from '#tests/support/api-client-player.ts';
import { depositBody, withdrawalBody } from '#tests/support/cashier.ts';
import { registration } from '#tests/support/registration.ts';
import { addMatches, homeWins, setUpWorld, ticketBecomes } from './world.ts';

const world = setUpWorld();

const addAgent = (userType: number = UserType.AGENT) => world.server.addPlayer({ userType, balance: '0' });

async function create(agent: Player, changes: Partial<RouteInput<'POST /api/agent/create'>> = {}) {
  const { UserName } = await agent.call('POST /api/agent/create', newAccount(changes));

  return Player.signIn(world.server.url, UserName);
}

/** Settles a single at 2.00. */
async function play(player: Player, Stake: string, score: [number, number] | 'void'): Promise<void> {
  const match = await world.source.addMatch();
  await match.winner.setPrices({ home: 2 });
  const ticket = await player.bet([match.winner.pick('home')], { Stake });

  await (score === 'void' ? match.abandon() : match.finish(...score));
  await ticketBecomes(player, ticket, { Payout: expect.any(String) });
}

test('a player joins by a tag in any case, and not by an unknown or a locked agent’s', async () => {
  const agent = await addAgent();
  const { btag } = await agent.call('GET /api/agent/current');
  const register = (tag: string) =>
    new ApiClient(world.server.url).call('POST /api/auth/register', registration({ btag: tag }));

  const joined = await register(btag.toUpperCase());
  await register(randomUUID());
  await world.server.sql.updateTable('users').set({ is_locked: true }).where('id', '=', agent.id).execute();
  await register(btag);

  expect((await agent.call('GET /api/agent/subAgents', {})).SubAgents).toMatchObject([
    { Id: joined.ID, Rebate: '0.00' },
  ]);
  expect((await agent.refusal('POST /api/agent/lock', { UserId: joined.ID })).Name).toBe(
    'AccountLockedException',
  );
});

test.each([
  ['UserType', { UserType: UserType.AGENT }],
  ['Rebate', { Rebate: '0.51' }],
  ['Rebate', { Rebate: '-1' }],
  ['PositionTaking', { PositionTaking: '5' }],
  ['BirthYear', { BirthYear: new Date().getUTCFullYear() - 17 }],
  ['Currency', { Currency: 'INR' }],
])('an agent’s new account is refused at %s for %j', async (Field, changes) => {
  const agent = await addAgent();

  expect(await agent.refusal('POST /api/agent/create', { ...newAccount(), ...changes })).toMatchObject({
    Field,
  });
});

test('an agent’s lock stops deposits, and only a staff lock holds back a withdrawal', async () => {
  const agent = await addAgent();
  const staff = await world.server.addPlayer({ isStaff: true });
  const player = await create(agent);
  await fund(world.server, player, 50_000n);
  await agent.call('POST /api/agent/lock', { UserId: player.id });

  expect((await player.refusal('POST /api/deposit/create', depositBody())).Name).toBe(
    'AccountLockedException',
  );
  const { Id } = await player.call('POST /api/withdraw/create', withdrawalBody(player));
  await staff.call('POST /api/desk/withdrawals/approve', { Id });

  await staff.call('POST /api/desk/players/lock', { Id: player.id, Reason: 'Chargeback' });
  expect((await player.refusal('POST /api/withdraw/create', withdrawalBody(player))).Name).toBe(
    'AccountLockedException',
  );
  expect(await player.balance()).toBe('400.00');
});

test('an agent sees, locks and reports on its own tree alone', async () => {
  const [top, stranger] = [await addAgent(UserType.SUPER_AGENT), await addAgent(UserType.SUPER_MASTER_AGENT)];
  const agent = await create(top, { UserType: UserType.AGENT });
  const player = await create(agent, { UserType: UserType.DEMO_USER });
  const picks = homeWins(await addMatches(world, 1));

  for (const [caller, UserId] of [
    [stranger, agent.id],
    [agent, top.id],
    [agent, world.player.id],
  ] as const) {
    const refusals = await Promise.all([
      caller.refusal('GET /api/agent/subAgents', { AgentId: UserId }),
      caller.refusal('GET /api/agent/report', { ...thisMonth(), AgentId: UserId }),
      ...(['lock', 'unlock', 'setTerms'] as const).map((act) =>
        caller.refusal(`POST /api/agent/${act}`, { UserId }),
      ),
    ]);
    expect(refusals.map(({ Name }) => Name)).toEqual(Array(5).fill('NotFound'));
  }
  expect((await agent.refusal('POST /api/agent/setTerms', { UserId: agent.id })).Name).toBe('NotFound');
  expect((await top.refusal('POST /api/agent/setTerms', { UserId: player.id })).Name).toBe(
    'NoPrivilegesException',
  );
  expect((await agent.call('GET /api/agent/subAgents', {})).Path).toMatchObject([{ Id: agent.id }]);
  expect(await top.call('GET /api/agent/subAgents', { AgentId: agent.id })).toMatchObject({
    Path: [{ Id: top.id }, { Id: agent.id }],
    SubAgents: [{ Id: player.id, Balance: '1000.00' }],
  });
  expect((await top.call('GET /api/agent/subAgents', { Search: '%' })).TotalRecords).toBe(0);

  await top.call('POST /api/agent/lock', { UserId: player.id });
  expect((await player.refusedBet(picks)).Name).toBe('AccountLockedException');
  expect((await agent.refusal('POST /api/agent/unlock', { UserId: player.id })).Name).toBe('LockedFromAbove');
  await top.call('POST /api/agent/unlock', { UserId: player.id });

  await play(player, '10', [0, 1]);
  expect((await top.call('GET /api/agent/report', thisMonth())).Rows).toEqual([]);
});

test('the report follows its formulas, and new terms leave earlier play alone', async () => {
  const top = await addAgent(UserType.SUPER_AGENT);
  const terms = { AgentCommission: '0.8', PositionTaking: '20', Rebate: '0.5' };
  const agent = await create(top, { UserType: UserType.AGENT, ...terms });
  const player = await create(agent, { Rebate: '0.3' });
  await fund(world.server, player, 100_000n);

  await play(player, '333.33', [0, 1]);
  await play(player, '50', 'void');
  await top.call('POST /api/agent/setTerms', { UserId: agent.id, PositionTaking: '10', Rebate: '0.1' });
  await play(player, '100', [1, 0]);

  const played = { Turnover: '433.33', Staked: '483.33', Paid: '250.00', Bonuses: '0.00', Net: '233.33' };
  const own = await agent.call('GET /api/agent/report', thisMonth());
  // Position is 20% of 333.33 less 10% of 100; the rebate is 0.3% of the first and, cut by the agent's, 0.1% of the second.
  expect(own.Rows).toMatchObject([
    { Id: player.id, ...played, Commission: '3.46', Position: '56.66', Rebate: '1.09', Earnings: '59.03' },
  ]);
  expect(own.Days.filter(({ Net }) => Net !== '0.00')).toMatchObject([{ Turnover: '433.33', Net: '233.33' }]);

  // The top agent keeps 10% and then 20% of its 30%, and has 0.25% of the turnover.
  expect((await top.call('GET /api/agent/report', thisMonth())).Total).toEqual({
    ...played,
    ...{ Commission: '1.08', Position: '13.33', Rebate: '0.00', Earnings: '14.41' },
  });
  for (const other of [{ Year: 2020 }, { Currency: 'BTC' }] as const)
    expect((await top.call('GET /api/agent/report', { ...thisMonth(), ...other })).Rows).toEqual([]);

  await world.server.restart({ config: { agents: { PositionTaking: '5' } } });
  expect((await agent.call('GET /api/agent/current')).PositionTaking).toBe('5.00');
  expect((await agent.call('GET /api/agent/report', thisMonth())).Total).toEqual(own.Total);
});
