import { sql as raw } from 'kysely';
import type { RouteKey } from '#contract/routes/index.ts';
import { sportType } from '#contract/sports.ts';
import type { Sql } from '#server/database/database.ts';
import { ScriptedSource } from '#tests/support/scripted-source.ts';
import { startTestServer } from '#tests/support/test-server.ts';
import { type Figure, figure } from './figure.ts';

/** Each has a stake and a payout, which makes 100,000 entries. */
const TICKETS = 50_000;
const ENTRIES = 2 * TICKETS;
const PAGE_SIZE = 20;
const TARGET = { atMost: 100 };
/** This one joins every leg to its match. */
const SPORT_TARGET = { atMost: 250 };

const HISTORY = 'GET /api/profile/history';

/** The history's requests over HTTP, on the embedded database, for a player with 100,000 entries. */
export async function benchStatement(rounds: number): Promise<Figure[]> {
  const source = new ScriptedSource();
  const server = await startTestServer({ sources: [source] });

  try {
    const player = await server.addPlayer();
    const sample = await player.bet([(await source.addMatch()).winner.pick('home')]);
    await fillHistory(server.sql, player.id, sample.Id);

    async function measure(
      name: string,
      key: RouteKey,
      query: object,
      expected: object,
      target = TARGET,
    ): Promise<Figure> {
      const samples: number[] = [];

      for (let round = 0; round < rounds; round += 1) {
        const startMs = performance.now();
        const answer = await player.attempt(key, query);
        samples.push(performance.now() - startMs);

        const given = answer.ok ? (answer.value as Record<string, unknown>) : {};
        if (Object.entries(expected).some(([field, value]) => given[field] !== value))
          throw new Error(`${name}: unexpected answer ${JSON.stringify(answer).slice(0, 200)}`);
      }
      return figure(name, 'ms', samples, target);
    }

    // The play money and the sample's stake are entries too.
    const entries = { TotalRecords: ENTRIES + 2 };
    const tickets = { TotalRecords: TICKETS };
    const soccer = { sportTypesIds: sportType('soccer').ID };
    return [
      await measure('Statement of 100,000 entries: first page', `${HISTORY}/account`, {}, entries),
      await measure('Statement: last page', `${HISTORY}/account`, { Page: ENTRIES / PAGE_SIZE }, entries),
      await measure(
        'Statement: one rare type',
        `${HISTORY}/account`,
        { type: 'play-money' },
        { TotalRecords: 1 },
      ),
      await measure(
        'Statement: 1,000 entries of an export',
        `${HISTORY}/account`,
        { PageSize: 1000, Before: 2000 },
        entries,
      ),
      await measure('Win or loss, with its chart', `${HISTORY}/totals`, {}, { Net: '-10.00' }),
      await measure('50,000 settled tickets: first page', `${HISTORY}/clearedbets`, {}, tickets),
      await measure(
        'Settled tickets: last page',
        `${HISTORY}/clearedbets`,
        { Page: TICKETS / PAGE_SIZE },
        tickets,
      ),
      await measure('Settled tickets of one sport', `${HISTORY}/clearedbets`, soccer, tickets, SPORT_TARGET),
    ];
  } finally {
    await server.stop();
  }
}

/** Void copies of a real ticket, with their postings, a minute apart. The ledger's triggers run as usual. */
async function fillHistory(sql: Sql, userId: number, sampleId: number): Promise<void> {
  await raw`
    with copies as (
      insert into bets (user_id, request_id, bet_type, status, currency, stake, running_stake, reserved, terms,
        outcome, payout, settlements, placed_at, settled_at)
      select user_id, gen_random_uuid(), bet_type, status, currency, stake, stake, 0, terms, 'returned', stake, 1,
        placed_at + number * interval '1 minute', placed_at + number * interval '1 minute' + interval '30 seconds'
      from bets, generate_series(1, ${raw.lit(TICKETS)}) as number where id = ${sampleId} order by number
      returning id
    )
    insert into bet_legs (bet_id, position, match_id, market_id, odd_id, price, terms, result)
    select copies.id, position, match_id, market_id, odd_id, price, terms, 4
    from copies, bet_legs where bet_id = ${sampleId}`.execute(sql);

  await raw`
    with posted as (
      insert into ledger_transactions (user_id, kind, reference, created_at)
      select user_id, kind, 'bet:' || id, created_at
      from bets, lateral (values ('bet-stake', placed_at), ('bet-payout', settled_at)) as postings (kind, created_at)
      where id > ${sampleId} order by created_at
      returning id, case kind when 'bet-stake' then -1000 else 1000 end as amount
    )
    insert into ledger_entries (transaction_id, account_id, amount, balance_after)
    select posted.id, accounts.id, case when owner_id is null then -amount else amount end, balance + least(amount, 0)
    from posted, accounts where kind = 'sportsbook' or (kind = 'cash' and owner_id = ${userId})
    order by posted.id`.execute(sql);

  // As the server's hourly housekeeping would have.
  await raw`vacuum analyze`.execute(sql);
}
