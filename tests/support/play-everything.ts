// One pass through all that players, agents and staff can do, by the API alone. It leaves something in each state.

import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { HubConnectionBuilder, LogLevel } from '@microsoft/signalr';
import { boardChannel } from '#contract/boards.ts';
import { HUB_PATH } from '#contract/hub.ts';
import { TransactionStatus } from '#contract/payments.ts';
import { TicketStatus } from '#contract/tickets.ts';
import { UserType } from '#contract/users.ts';
import { BetType } from '#core/bet-type.ts';
import { DEMO_PASSWORD } from '#server/auth/demo-accounts.ts';
import type { Settings } from '#server/config.ts';
import { newAccount, thisMonth } from './agents.ts';
import { ApiClient } from './api-client.ts';
import { Player } from './api-client-player.ts';
import { depositBody, submit, tokenize, withdrawalBody } from './cashier.ts';
import { launchHouseGame, studioClientAt } from './launch-house-game.ts';
import { DETAILS, newPassword, registration } from './registration.ts';
import type { ScriptedSource } from './scripted-source.ts';
import type { TestServer } from './test-server.ts';

const HOUR_MS = 3_600_000;
const PATIENCE_MS = 90_000;

/** What waits for staff stays waiting, and what waits for the sandbox does not. */
export const PLAY_CONFIG = {
  standIns: { documentCheck: false },
  trader: { answerMs: HOUR_MS, offerMs: HOUR_MS },
  desk: { waitMs: HOUR_MS },
  payments: { approveAfterMs: HOUR_MS, sandboxStepMs: 0, callbackSecret: 'a secret for tests only' },
  loyalty: { pointsPerSpin: 1 },
  casino: { jackpots: [{ id: 'tiny', name: 'Tiny', shareBasisPoints: 1000, seed: 1, mustDropBy: 2 }] },
  tables: { bettingMs: 10_000, showMs: 100, resultMs: 100 },
} satisfies Settings;

export async function until(what: string, hasHappened: () => Promise<unknown>): Promise<void> {
  const deadlineMs = Date.now() + PATIENCE_MS;

  while (!(await hasHappened())) {
    if (Date.now() > deadlineMs) throw new Error(`Waited in vain until ${what}.`);
    await delay(100);
  }
}

export async function playEverything(server: TestServer, source: ScriptedSource) {
  const player = await server.addPlayer({ freeBet: '5' });
  const staff = await server.addPlayer({ isStaff: true });
  const agent = await server.addPlayer({ userType: UserType.SUPER_AGENT });
  const highRoller = await server.addPlayer();
  const newcomer = await joinAgent(agent);

  await deposit(newcomer);
  await deposit(player);
  await movePayments(player, staff);
  const matches = await bet(source, { player, staff, highRoller, newcomer });
  await takeBonuses(player, staff);
  await keepAccount(player, staff);
  const tables = await playGames(player);

  return { player, staff, agent, highRoller, newcomer, tables, ...matches };
}

async function joinAgent(agent: Player): Promise<Player> {
  const { Id: UserId } = await agent.call('POST /api/agent/create', newAccount({ UserType: UserType.AGENT }));
  await agent.call('POST /api/agent/setTerms', { UserId, Rebate: '0' });
  await agent.call('POST /api/agent/lock', { UserId });
  await agent.call('GET /api/agent/report', thisMonth());

  const { btag } = await agent.call('GET /api/agent/current');
  const form = registration({
    btag,
    LastName: surnameOf(UserId),
    Country: 'IE',
    ...newPassword(DEMO_PASSWORD),
  });
  await new ApiClient(agent.url).call('POST /api/auth/register', form);

  return Player.signIn(agent.url, form.Email);
}

/** Makes each account a different person, since an earlier one may have excluded themselves. */
function surnameOf(id: number): string {
  return `M${String(id).replace(/\d/g, (digit) => 'abcdefghij'.charAt(Number(digit)))}`;
}

function completion(player: Player, Id: number): Promise<void> {
  return until(`payment ${Id} completes`, async () => {
    const { StatusID } = await player.call('GET /api/payments/get', { Id });
    return StatusID === TransactionStatus.COMPLETED;
  });
}

async function deposit(player: Player): Promise<void> {
  const { Id } = await player.call('POST /api/deposit/create', depositBody({ Amount: '300' }));
  const checkout = async () => (await player.call('GET /api/payments/get', { Id })).RedirectUrl;

  await until('the checkout opens', checkout);
  await submit(player, await checkout(), { choice: 'approve' });
  await completion(player, Id);
}

async function movePayments(player: Player, staff: Player): Promise<void> {
  await player.call('POST /api/deposit/create', depositBody());
  await tokenize(player, { CreditCardNumber: '4242424242424242' });
  await player.call('POST /api/blockchain/registerAddress', { CryptoCurrency: 'BTC' });

  const withdraw = () => player.call('POST /api/withdraw/create', withdrawalBody(player, { Amount: '50' }));
  const [paid, cancelled] = [await withdraw(), await withdraw()];
  await staff.call('POST /api/desk/withdrawals/approve', { Id: paid.Id });
  await player.call('POST /api/withdraw/cancel', { Id: cancelled.Id });
  await completion(player, paid.Id);
  await staff.call('POST /api/desk/withdrawals/hold', {
    Id: (await withdraw()).Id,
    Reason: 'A routine check',
  });

  await player.call('POST /api/x1/init');
  const { Id: id } = await player.call('POST /api/x1/transferFunds', { Amount: '20' });
  await player.call('POST /api/transfer/confirm', { RequestId: randomUUID(), id });
  await completion(player, id);
}

type Betters = Record<'player' | 'staff' | 'highRoller' | 'newcomer', Player>;

async function bet(source: ScriptedSource, { player, staff, highRoller, newcomer }: Betters) {
  const open = await source.addMatch({ home: 'Harbour Town', away: 'Mill Lane' });
  const live = await source.addMatch({ isLive: true });
  const [won, lost] = [await source.addMatch(), await source.addMatch({ sport: 'basketball' })];
  const homes = [won, lost, live].map(({ winner }) => winner.pick('home'));

  const openTicket = await player.bet([open.winner.pick('home')]);
  const [freeBet] = (await player.call('GET /api/bonus/freeBets')).FreeBets;
  await player.bet([won.winner.pick('home')], { Stake: undefined, FreeBetID: freeBet?.ID });
  await player.bet(homes, { BetType: BetType.SYSTEM, Stake: undefined, SystemStakes: { 2: '1.00' } });
  await player.bet([lost.total.pick('over')]);
  const settled = [await player.bet(homes.slice(0, 2)), await newcomer.bet(homes.slice(0, 1))];

  const { Id: betId } = await player.bet([live.total.pick('over')]);
  await player.call('POST /api/cashout/create', {
    RequestId: randomUUID(),
    betId,
    amount: '0.01',
    Percent: 50,
  });

  await staff.call('POST /api/desk/attend');
  await highRoller.bet([open.winner.pick('away')], { Stake: '600' });
  await staff.call('POST /api/desk/markets/suspend', {
    MatchID: live.id,
    MarketID: live.spread.id,
    IsSuspended: true,
  });

  await won.finish(2, 0);
  await lost.finish(90, 100);
  await until('the bets settle', async () => {
    const tickets = [...(await player.tickets()), ...(await newcomer.tickets())];
    const ended = tickets.filter(({ Status, SettledAt }) => Status === TicketStatus.ACCEPTED && SettledAt);
    return ended.length === settled.length + 2;
  });
  return { open, live, openTicket };
}

async function takeBonuses(player: Player, staff: Player): Promise<void> {
  await player.call('POST /api/loyalty/spin', { RequestId: randomUUID() });

  for (const Kind of ['money', 'free-spins', 'deposit-match'] as const) {
    const code = { Code: randomUUID().slice(0, 13), Kind, Amount: Kind === 'free-spins' ? '0.20' : '20' };
    const { Code: BonusCode } = await staff.call('POST /api/desk/bonusCodes/create', code);
    await player.call(`POST /api/bonus/${Kind === 'deposit-match' ? 'append' : 'claim'}`, { BonusCode });
  }
}

async function keepAccount(player: Player, staff: Player): Promise<void> {
  const Content = Buffer.from('%PDF-1.7 a passport').toString('base64');

  await player.call('POST /api/user/details', { ...DETAILS, LastName: surnameOf(player.id) });
  await player.call('POST /api/user/files/send', { Kind: 'identity', FileName: '여권.pdf', Content });
  await player.call('POST /api/user/favorites/add', { TournamentIds: [1] });
  await player.call('POST /api/saferGambling/setLimit', { Kind: 'deposit', Period: 'day', Amount: '5000' });
  await player.call('POST /api/auth/lostPassword', { Email: player.userName });
  await new ApiClient(player.url).refusal('POST /api/auth/login', {
    UserName: player.userName,
    Password: 'wrong',
  });
  await staff.call('POST /api/desk/players/message', {
    Id: player.id,
    Subject: 'Welcome',
    Body: "It's 'quoted',\n\\ and $$.",
  });
}

async function playGames(player: Player) {
  const sit = async (game: string) => studioClientAt(player.url, await launchHouseGame(player, game, false));
  const [roulette, poker, shared] = [
    await sit('roulette'),
    await sit('video-poker'),
    await sit('roulette-live'),
  ];

  await roulette.call('bet', await roulette.bet({ red: '10.00', black: '10.00' }));
  await poker.call('bet', await poker.bet({ hand: '1.00' }));

  // A shared table runs only while somebody follows its board.
  const hub = new HubConnectionBuilder()
    .withUrl(player.url + HUB_PATH)
    .configureLogging(LogLevel.None)
    .build();
  await hub.start();
  await hub.invoke('Subscribe', [{ Channel: boardChannel('roulette-live') }]);
  await until(
    'the table takes a bet',
    async () => (await shared.attempt('bet', await shared.bet({ red: '1.00' }))).ok,
  );
  await hub.stop();

  return { roulette, poker, shared };
}
