// Counts and sums come from the running figures in each row, so they cost the same for any number of entries.

import { sql as raw } from 'kysely';
import type { Listing, Period, StatementEntry, Totals } from '#contract/routes/history.ts';
import { formatAmount } from '#core/money.ts';
import type { Session } from '#server/auth/sessions.ts';
import type { Sql } from '#server/database/database.ts';
import { ENTRY_KINDS, kindsWhere } from './entry-kinds.ts';

type User = Pick<Session['user'], 'id' | 'currency'>;

const CHART_STEPS = 30;
const EARLIEST = new Date(0);
const LATEST = new Date('9999-12-31');
const STAKE_KINDS = kindsWhere(({ type }) => type === 'stake' || type === 'stake-return');

/** The latest entry of a kind before a moment. */
interface Standing {
  readonly moment: number;
  readonly kind: string;
  readonly kind_count: number;
  readonly kind_sum: string;
}

async function standingsAt(
  sql: Sql,
  user: User,
  kinds: readonly string[],
  moments: readonly Date[],
): Promise<Standing[]> {
  const { rows } = await raw<Standing>`
    select moment, kinds.kind, kind_count, kind_sum
    from (values ${raw.join(moments.map((date, index) => raw`(${raw.lit(index)}, ${date}::timestamptz)`))})
      as moments (moment, before)
    cross join (values ${raw.join(kinds.map((kind) => raw`(${kind}::text)`))}) as kinds (kind)
    cross join lateral (
      select kind_count, kind_sum from statement_entries
      where user_id = ${user.id} and kind = kinds.kind and posted_at < before
      order by user_id desc, kind desc, posted_at desc, transaction_id desc limit 1
    ) as latest`.execute(sql);

  return rows;
}

/** What `figure` grew by from the first moment to a later one. */
function growth(standings: readonly Standing[], moment: number, figure: 'kind_count' | 'kind_sum'): bigint {
  const at = (wanted: number): bigint =>
    standings.reduce((sum, row) => (row.moment === wanted ? sum + BigInt(row[figure]) : sum), 0n);

  return at(moment) - at(0);
}

function entriesOf(sql: Sql, user: User, { from = EARLIEST, to = LATEST }: Period) {
  return sql
    .selectFrom('statement_entries')
    .where('user_id', '=', user.id)
    .where('posted_at', '>=', from)
    .where('posted_at', '<', to);
}

/** The count, and those of the kinds that occur at all: asking for one that does not would scan every entry. */
async function survey(
  sql: Sql,
  user: User,
  kinds: readonly string[],
  { from = EARLIEST, to = LATEST }: Period,
): Promise<{ count: number; present: string[] }> {
  const standings = await standingsAt(sql, user, kinds, [from, to]);
  const countOf = (rows: readonly Standing[]): number => Number(growth(rows, 1, 'kind_count'));

  return {
    count: countOf(standings),
    present: kinds.filter((kind) => countOf(standings.filter((row) => row.kind === kind)) > 0),
  };
}

export async function listEntries(
  sql: Sql,
  user: User,
  kinds: readonly string[],
  listing: Listing,
): Promise<{ TotalRecords: number; Items: StatementEntry[] }> {
  const { Page, PageSize, Before } = listing;
  const { count, present } = await survey(sql, user, kinds, listing);
  if ((Page - 1) * PageSize >= count) return { TotalRecords: count, Items: [] };

  const page = entriesOf(sql, user, listing)
    .select([
      'transaction_id',
      'posted_at',
      'kind',
      'amount',
      'balance_after',
      'bonus_amount',
      'bonus_balance_after',
    ])
    .$if(kinds.length < ENTRY_KINDS.size, (query) => query.where('kind', 'in', present))
    .$if(Before !== undefined, (query) => query.where('transaction_id', '<', Before ?? 0))
    .orderBy('posted_at', 'desc')
    .orderBy('transaction_id', 'desc')
    .offset((Page - 1) * PageSize)
    .limit(PageSize);
  const rows = await sql
    .selectFrom(page.as('page'))
    .selectAll()
    .select(
      raw<string>`(select reference from ledger_transactions where id = transaction_id)`.as('reference'),
    )
    .orderBy('transaction_id', 'desc')
    .execute();

  const Items = rows.map((row): StatementEntry => {
    const kind = ENTRY_KINDS.get(row.kind);
    if (!kind) throw new Error(`The statement does not know postings of kind ${row.kind}.`);

    return {
      Id: row.transaction_id,
      Date: row.posted_at.toISOString(),
      Type: kind.type,
      Product: kind.product,
      Reference: row.reference,
      Amount: formatAmount(BigInt(row.amount), user.currency),
      Balance: formatAmount(BigInt(row.balance_after), user.currency),
      BonusAmount: formatAmount(BigInt(row.bonus_amount), user.currency),
      BonusBalance: formatAmount(BigInt(row.bonus_balance_after), user.currency),
      Currency: user.currency,
    };
  });
  return { TotalRecords: count, Items };
}

export async function totalsOf(
  sql: Sql,
  user: User,
  kinds: readonly string[],
  period: Period,
): Promise<Totals> {
  const { present } = await survey(sql, user, kinds, period);
  const moments = await chartMoments(sql, user, present, period);
  const standings = moments.length > 0 ? await standingsAt(sql, user, present, moments) : [];

  const amount = (minor: bigint): string => formatAmount(minor, user.currency);
  const stakes = standings.filter(({ kind }) => STAKE_KINDS.includes(kind));
  const netMinor = growth(standings, CHART_STEPS, 'kind_sum');
  const stakedMinor = -growth(stakes, CHART_STEPS, 'kind_sum');

  return {
    Staked: amount(stakedMinor),
    Returned: amount(netMinor + stakedMinor),
    Net: amount(netMinor),
    Currency: user.currency,
    Points: moments.map((date, moment) => ({
      Date: date.toISOString(),
      Net: amount(growth(standings, moment, 'kind_sum')),
    })),
  };
}

/** From the first entry to just after the last. */
async function chartMoments(sql: Sql, user: User, kinds: readonly string[], period: Period): Promise<Date[]> {
  const ends: number[] = [];
  for (const kind of kinds) {
    const { first, last } = await entriesOf(sql, user, period)
      .select(({ fn }) => [fn.min<Date>('posted_at').as('first'), fn.max<Date>('posted_at').as('last')])
      .where('kind', '=', kind)
      .executeTakeFirstOrThrow();
    ends.push(first.getTime(), last.getTime() + 1);
  }
  if (ends.length === 0) return [];

  const [startMs, endMs] = [Math.min(...ends), Math.max(...ends)];
  return Array.from(
    { length: CHART_STEPS + 1 },
    (_, step) => new Date(startMs + Math.ceil(((endMs - startMs) * step) / CHART_STEPS)),
  );
}
