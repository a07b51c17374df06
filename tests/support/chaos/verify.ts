import { sql as raw } from 'kysely';
import { TicketStatus } from '#contract/tickets.ts';
import type { Sql } from '#server/database/database.ts';
import { auditLedger } from '#tests/support/test-server-audit.ts';
import { until } from './child.ts';
import type { Command, Punter } from './punter.ts';
import type { Site } from './site.ts';
import { contentOf, Viewer } from './viewer.ts';

export const OPENING_MINOR = 100_000;

interface Stored {
  readonly request_id: string;
  readonly user_id: number;
  readonly bet_id: number;
  readonly status: number;
  /** A bet's stake, or what a cashout paid. */
  readonly amount: number | null;
  /** The player's cash entries under its reference. */
  readonly entries: number[];
}

function entriesOf(kind: string, reference: string): string {
  return `array(select e.amount::int from ledger_transactions t
    join ledger_entries e on e.transaction_id = t.id join accounts a on a.id = e.account_id
    where t.kind = '${kind}' and t.reference = ${reference} and a.kind = 'cash' and a.owner_id = bets.user_id)`;
}

const STORED: Record<Command['kind'], string> = {
  bet: `select request_id, user_id, id as bet_id, status, stake::int as amount,
    ${entriesOf('bet-stake', `'bet:' || bets.id`)} as entries from bets`,
  cashout: `select c.request_id, user_id, bet_id, c.status, c.amount::int,
    ${entriesOf('cashout', `'bet:' || bet_id || ':cashout:' || c.id`)} as entries from cashouts c join bets on bets.id = bet_id`,
};

const minor = (amount: string): number => Math.round(Number(amount) * 100);

async function select<Row>(sql: Sql, query: string): Promise<Row[]> {
  return (await raw.raw<Row>(query).execute(sql)).rows;
}

/** Compares what players were told with what the database holds. Gives every difference. */
export async function checkMoney(sql: Sql, commands: readonly Command[]): Promise<string[]> {
  // A crash loses the statistics, and without them these queries are planned for empty tables.
  await raw`analyze`.execute(sql);
  const faults = await auditLedger(sql);

  for (const kind of ['bet', 'cashout'] as const) {
    const stored = new Map<string, Stored[]>();
    for (const row of await select<Stored>(sql, STORED[kind]))
      stored.set(row.request_id, [...(stored.get(row.request_id) ?? []), row]);

    for (const command of commands.filter((each) => each.kind === kind)) {
      const fault = faultOf(command, stored.get(command.requestId) ?? []);
      if (fault) faults.push(`The ${kind} ${command.requestId} ${fault}.`);
      stored.delete(command.requestId);
    }
    for (const requestId of stored.keys()) faults.push(`Nobody sent the ${kind} ${requestId}.`);
  }

  const misstated = await select<{ id: number }>(
    sql,
    `select users.id from users join accounts on owner_id = users.id and kind = 'cash'
    where not is_demo and balance <> ${OPENING_MINOR} + (
      select coalesce(sum(coalesce(payout, 0) + cashed_out - stake), 0) from bets
      where user_id = users.id and status <> ${TicketStatus.DECLINED})`,
  );
  return [
    ...faults,
    ...misstated.map(({ id }) => `The cash of player ${id} is not what their tickets make it.`),
  ];
}

function faultOf({ kind, requestId, userId, ticket }: Command, [row, ...more]: Stored[]): string | null {
  if (!ticket) return row ? 'exists, though the player was told that it does not' : null;
  if (!row) return 'was acknowledged, and is lost';
  if (more.length > 0) return 'is doubled';
  if (row.bet_id !== ticket.Id || row.user_id !== userId)
    return 'is of another ticket than the player was told';

  const cashout = ticket.Cashouts.find(({ RequestId }) => RequestId === requestId);
  const [toldStatus, toldAmount] =
    kind === 'bet' ? [ticket.Status, ticket.Stake] : [cashout?.Status, cashout?.Amount];
  if (toldStatus === undefined) return 'is missing from its ticket';
  if (toldStatus === TicketStatus.ACCEPTED && row.status === TicketStatus.DECLINED)
    return 'was accepted, and is now declined';
  if (toldAmount && minor(toldAmount) !== row.amount) return 'has another amount than the player was told';

  const due = row.amount ? [kind === 'bet' ? -row.amount : row.amount] : [];
  return String(row.entries) === String(due) ? null : `moved [${row.entries}] in place of [${due}]`;
}

/** Throws unless the waits end, and each player's prices and balance come to equal the server's. */
export async function awaitConvergence(
  site: Site,
  punters: readonly Punter[],
  trace: (line: string) => void,
): Promise<void> {
  const { sql } = site.database;
  const waiting = `select id from bets where status not in (${TicketStatus.ACCEPTED}, ${TicketStatus.DECLINED})`;
  await until('no ticket is waiting', async () => (await select(sql, waiting)).length === 0, 500);

  trace('Comparing prices.');
  await awaitSamePrices(site, punters);

  trace('Comparing balances.');
  const unsure = new Set(punters);
  await until("each player's balance is the server's", async () => {
    const rows = await select<{ owner_id: number; balance: string }>(
      sql,
      `select owner_id, balance from accounts where kind = 'cash'`,
    );
    const balances = new Map(rows.map(({ owner_id, balance }) => [owner_id, Number(balance)]));

    for (const punter of unsure)
      if (punter.balance && minor(punter.balance.Balance) === balances.get(punter.id)) unsure.delete(punter);
    return unsure.size === 0;
  });
}

/** The feed never stands still, so each channel is compared with a newcomer's at a position that both have held. */
async function awaitSamePrices(site: Site, punters: readonly Punter[]): Promise<void> {
  const newcomer = new Viewer(() => site.leader?.url ?? site.pick(), null);
  const truth = new Map<string, string>();
  const unchecked = new Map(punters.map(({ viewer }) => [viewer, new Set<string>()]));
  newcomer.watch([...new Set(punters.flatMap(({ viewer }) => viewer.watchedIds))]);

  function compare(): boolean {
    for (const channel of newcomer.channels.filter(({ isSynced }) => isSynced)) {
      const position = `${channel.name} ${channel.epoch} ${channel.sequence}`;
      if (!truth.has(position)) truth.set(position, contentOf(channel));
    }

    for (const [viewer, agreed] of unchecked) {
      const { channels } = viewer;
      for (const channel of channels.filter(({ name, isSynced }) => isSynced && !agreed.has(name))) {
        const content = truth.get(`${channel.name} ${channel.epoch} ${channel.sequence}`);
        // A book whose match has left the feed is empty, at a position that differs between connections.
        const hasEnded = channel.type === 'book' && truth.get(`${channel.name} ${channel.epoch} 0`);
        if ((content ?? hasEnded) === contentOf(channel)) agreed.add(channel.name);
      }

      const isLive = viewer.isLiveAt(site.leader?.readiness?.Node.Epoch);
      if (isLive && channels.every(({ name }) => agreed.has(name))) unchecked.delete(viewer);
    }
    return unchecked.size === 0;
  }

  await until("each player's prices are the server's", compare).finally(newcomer.close);
}
