import { describe, expect, test } from 'vitest';
import { ROUTES, type RouteKey } from '#contract/routes/index.ts';
import { UserType } from '#contract/users.ts';
import { manageUser, parseUserOptions } from '#server/cli/user.ts';
import { systemClock } from '#server/clock.ts';
import { Ledger } from '#server/ledger/ledger.ts';
import { ApiClient } from '#tests/support/api-client.ts';
import { Player } from '#tests/support/api-client-player.ts';
import { depositBody, withdrawalBody } from '#tests/support/cashier.ts';
import type { PlayerOptions } from '#tests/support/create-player.ts';
import { setUpWorld } from './world.ts';

const world = setUpWorld();

/** Each role with what it may call, written apart from the code that enforces it. */
const ROLES: [name: string, account: PlayerOptions | null, admitted: string[]][] = [
  ['a visitor', null, ['anyone']],
  ['a user', { userType: UserType.USER }, ['anyone', 'signed-in']],
  ['a demo user', { userType: UserType.DEMO_USER }, ['anyone', 'signed-in']],
  ['an agent', { userType: UserType.AGENT }, ['anyone', 'signed-in', 'agent']],
  ['a super agent', { userType: UserType.SUPER_AGENT }, ['anyone', 'signed-in', 'agent']],
  ['a super master agent', { userType: UserType.SUPER_MASTER_AGENT }, ['anyone', 'signed-in', 'agent']],
  ['staff', { isStaff: true }, ['anyone', 'signed-in', 'staff']],
];

/** The address decides where it can, so that a route that declares too little fails. */
function accessOf(key: RouteKey): string {
  if (/ \/api\/desk/i.test(key)) return 'staff';
  if (/ \/api\/agent/i.test(key)) return 'agent';
  if (/ \/api\/(profile|deposit|withdraw|payments|transfer|x1|blockchain|bets)\//i.test(key))
    return 'signed-in';

  return ROUTES[key].access;
}

/** A list is no route's input, so a POST that gets past the door stops there and changes nothing. */
async function knock(client: ApiClient, key: RouteKey): Promise<string> {
  // A real launch has rules of its own, and this one needs no input.
  const answer = await client.attempt(key, key === 'GET /api/goldenrace/initialize' ? { isDemo: true } : []);
  const name = answer.ok ? '' : answer.reason.Name;

  return name === 'NotSignedIn' || name === 'NoPrivilegesException' ? name : 'admitted';
}

test.each(ROLES)('every route admits %s only where it should', async (_name, account, admitted) => {
  const client = account ? await world.server.addPlayer(account) : new ApiClient(world.server.url);
  const refusal = account ? 'NoPrivilegesException' : 'NotSignedIn';
  const keys = Object.keys(ROUTES) as RouteKey[];

  expect(await Promise.all(keys.map(async (key) => `${key}: ${await knock(client, key)}`))).toEqual(
    keys.map((key) => `${key}: ${admitted.includes(accessOf(key)) ? 'admitted' : refusal}`),
  );
});

describe('a demo user', () => {
  test('bets, but is refused every way of paying in or out', async () => {
    const demo = await world.server.addPlayer({ userType: UserType.DEMO_USER });
    const attempts: [RouteKey, object][] = [
      ['POST /api/deposit/create', depositBody()],
      ['POST /api/withdraw/create', withdrawalBody(demo)],
      ['POST /api/blockchain/registerAddress', { CryptoCurrency: 'BTC' }],
      ['POST /api/blockchain/allInOneSubaddresses', {}],
      ['POST /api/x1/init', {}],
    ];

    for (const [key, input] of attempts)
      expect(await demo.refusal(key, input), key).toMatchObject({ Name: 'NoPrivilegesException' });

    await demo.bet([(await world.source.addMatch()).winner.pick('home')]);
    expect(await demo.balance()).toBe('990.00');
  });

  test('is refused by the ledger itself, whatever route asks', async () => {
    const demo = await world.server.addPlayer({ userType: UserType.DEMO_USER });
    const checks = await new Ledger(world.server.sql, systemClock).withWallet(demo.id, async (wallet) => [
      wallet.check({ kind: 'deposit', cash: 100n, wasAdmitted: true }),
      wallet.check({ kind: 'transfer', cash: 100n }),
      wallet.check({ kind: 'withdrawal-reserve', cash: -100n, reserved: 100n }),
    ]);

    expect(checks.map((check) => check.ok || check.reason.Name)).toEqual(
      Array(3).fill('NoPrivilegesException'),
    );
  });
});

describe('pitchside user', () => {
  async function run(...args: string[]): Promise<string[]> {
    const lines: string[] = [];
    await manageUser(world.server.sql, parseUserOptions(args), (line) => lines.push(line));

    return lines;
  }

  test('makes the first staff account, and takes the role away again at once', async () => {
    const [shown = ''] = await run('Boss@example.com', '--create', '--staff', 'yes');
    const boss = new ApiClient(world.server.url);
    const { ID } = await boss.call('POST /api/auth/login', {
      UserName: 'boss@example.com',
      Password: shown.split(' ').at(-1) ?? '',
    });

    expect((await boss.call('GET /api/desk/audit', { PlayerId: ID })).Items).toMatchObject([
      { Action: 'account-changed', Staff: null, Details: { Role: 'USER, staff' } },
      { Action: 'account-created' },
    ]);
    expect(await run('boss@example.com', '--staff', 'no', '--type', 'super-agent')).toEqual([
      `boss@example.com (#${ID}): SUPER_AGENT`,
    ]);
    await expect(run('boss@example.com', '--staff', 'yes')).rejects.toThrow('An agent cannot be staff');
    expect((await boss.refusal('GET /api/desk/audit')).Name).toBe('NoPrivilegesException');
  });

  test('never lets play money and real money meet', async () => {
    const { userName } = await world.server.addPlayer({ balance: '0' });
    await run(userName, '--type', 'DEMO_USER', '--play-money', '250');

    expect(await (await Player.signIn(world.server.url, userName)).balance()).toBe('250.00');
    await expect(run(userName, '--type', 'user')).rejects.toThrow('has handled money');
    await expect(run(world.player.userName, '--type', 'demo_user')).rejects.toThrow('has handled money');
    await expect(run(world.player.userName, '--play-money', '5')).rejects.toThrow('only for a DEMO_USER');
  });

  test("keeps an agent's tree in order", async () => {
    const { player, server } = world;
    const agent = await server.addPlayer({ userType: UserType.AGENT });
    const members = [
      { user_id: agent.id, parent_id: null },
      { user_id: player.id, parent_id: agent.id },
    ];
    await server.sql
      .insertInto('agent_members')
      .values(members.map((member) => ({ ...member, joined_at: new Date() })))
      .execute();

    await expect(run(agent.userName, '--type', 'user')).rejects.toThrow("agent's tree");
    await expect(run(player.userName, '--type', 'agent')).rejects.toThrow("agent's tree");
    await run(agent.userName, '--type', 'super_agent');
    expect(await run(player.userName, '--type', 'agent')).toEqual([expect.stringMatching(/: AGENT$/)]);
  });

  test('names what is wrong with its arguments', async () => {
    await expect(run('nobody')).rejects.toThrow('No account has the user name or email "nobody"');
    await expect(run('nobody', '--create')).rejects.toThrow('needs an email address');
    await expect(run('nobody', '--type', 'boss')).rejects.toThrow('--type takes one of USER, AGENT');
    await expect(run()).rejects.toThrow('Name one account');
  });
});
