import { sql as raw, type Updateable } from 'kysely';
import type { AuditAction, AuditDetails } from '#contract/desk.ts';
import type { deskRoutes } from '#contract/routes/desk.ts';
import type { Ruling } from '#contract/routes/desk-markets.ts';
import { TicketStatus } from '#contract/tickets.ts';
import { succeed } from '#core/outcome.ts';
import type { Sql } from '#server/database/database.ts';
import type { Tables } from '#server/database/tables.ts';
import type { Handlers } from '#server/http/handlers.ts';
import { storedMarkets } from '#server/leader/market-store.ts';
import { OVERRIDES_CHANNEL, type Override, WHOLE_MATCH } from '#server/leader/overrides.ts';
import type { MarketRecord, OddVerdicts } from '#server/leader/records.ts';
import { latestResults } from '#server/leader/store.ts';
import { type Answer, refuse } from '#server/refusal.ts';
import { writeAudit } from './audit.ts';
import { ALREADY_DECIDED, type Desk, OWN_CASE } from './desk.ts';
import { findMatch } from './matches.ts';
import { describeVerdicts, readVerdicts, voidVerdicts } from './verdicts.ts';

const APPLY_WAIT_MS = 3000;
const APPLY_POLL_MS = 20;

type Key = Pick<Override, 'match_id' | 'market_id'>;
type Applied = Answer<{ IsApplied: boolean }>;

interface Change {
  readonly columns: Updateable<Tables['market_overrides']>;
  readonly action: AuditAction;
  readonly details: AuditDetails;
}

export function overrideHandlers(desk: Desk) {
  return {
    async 'POST /api/desk/markets/suspend'({ MatchID, MarketID, IsSuspended }, { session }) {
      const market = MarketID === undefined ? null : await findMarket(desk.sql, MatchID, MarketID);
      if (market?.ok === false) return market;

      const change: Change = {
        columns: { is_suspended: IsSuspended },
        action: `${market ? 'market' : 'match'}-${IsSuspended ? 'suspended' : 'reopened'}`,
        details: market ? { Market: nameOf(market.value) } : {},
      };
      return override(
        desk,
        session.user.id,
        { match_id: MatchID, market_id: MarketID ?? WHOLE_MATCH },
        (current) => succeed(current.is_suspended === IsSuspended ? null : change),
      );
    },

    'POST /api/desk/markets/settle': ({ Results, ...ruling }, { session }) =>
      rule(desk, session.user.id, ruling, 'market-settled', (market) => readVerdicts(market, Results)),

    'POST /api/desk/markets/void': (ruling, { session }) =>
      rule(desk, session.user.id, ruling, 'market-voided', (market) => succeed(voidVerdicts(market))),

    'POST /api/desk/markets/release': (ruling, { session }) =>
      rule(desk, session.user.id, ruling, 'market-released', () => succeed(null)),
  } satisfies Partial<Handlers<typeof deskRoutes>>;
}

async function rule(
  desk: Desk,
  staffId: number,
  { MatchID, MarketID, Rulings, Reason }: Ruling,
  action: AuditAction,
  verdictsOn: (market: MarketRecord) => Answer<OddVerdicts | null>,
): Promise<Applied> {
  const { sql } = desk;
  const found = await findMarket(sql, MatchID, MarketID);
  if (!found.ok) return found;

  const market = found.value;
  const read = verdictsOn(market);
  if (!read.ok) return read;
  if (await hasBetOn(sql, staffId, MarketID)) return OWN_CASE;

  const verdicts = read.value;
  const decided = new Map((await latestResults(sql, [MatchID])).get(MatchID)?.verdicts);
  const isSettlement = action === 'market-settled';
  const change: Change = {
    columns: { verdicts: verdicts && JSON.stringify(verdicts), rulings: Rulings + 1 },
    action: isSettlement && market.Odds.some(({ ID }) => decided.has(ID)) ? 'market-resettled' : action,
    details: {
      Market: nameOf(market),
      Results: isSettlement && verdicts ? describeVerdicts(market, verdicts) : undefined,
      Reason,
    },
  };

  return override(desk, staffId, { match_id: MatchID, market_id: MarketID }, (current) => {
    if (current.rulings !== Rulings) return ALREADY_DECIDED;

    return succeed(verdicts || current.verdicts ? change : null);
  });
}

/** Stores the change with its audit entry, and waits until the leader has published it. `decide` gives null for none. */
async function override(
  desk: Desk,
  staffId: number,
  key: Key,
  decide: (current: Override) => Answer<Change | null>,
): Promise<Applied> {
  const match = await findMatch(desk, key.match_id);
  if (!match.ok) return match;

  const stored = await desk.sql.transaction().execute(async (sql): Promise<Answer<number>> => {
    await sql
      .insertInto('market_overrides')
      .values(key)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    const current = await rowAt(sql, key).forUpdate().executeTakeFirstOrThrow();
    const change = decide(current);
    if (!change.ok) return change;
    if (!change.value) return succeed(current.revision);

    const { columns, action, details } = change.value;
    const revision = current.revision + 1;
    await sql
      .updateTable('market_overrides')
      .set({ ...columns, revision })
      .where((where) => where.and(key))
      .execute();
    const Match = `${match.value.Name} #${key.match_id}`;
    await writeAudit({ sql, now: new Date(desk.clock.now()) }, staffId, action, { Match, ...details });
    await raw`select pg_notify(${OVERRIDES_CHANNEL}, '')`.execute(sql);
    return succeed(revision);
  });

  return stored.ok ? succeed({ IsApplied: await isAppliedSoon(desk, key, stored.value) }) : stored;
}

async function isAppliedSoon({ sql, clock }: Desk, key: Key, revision: number): Promise<boolean> {
  const deadlineMs = clock.now() + APPLY_WAIT_MS;
  const { signal } = new AbortController();

  while (clock.now() < deadlineMs) {
    if (await rowAt(sql, key).where('applied_revision', '>=', revision).executeTakeFirst()) return true;
    await clock.sleep(APPLY_POLL_MS, signal);
  }
  return false;
}

function rowAt(sql: Sql, key: Key) {
  return sql
    .selectFrom('market_overrides')
    .selectAll()
    .where((where) => where.and(key));
}

async function findMarket(sql: Sql, matchId: number, marketId: number): Promise<Answer<MarketRecord>> {
  const market = (await storedMarkets(sql, [matchId])).get(matchId)?.find(({ ID }) => ID === marketId);

  return market ? succeed(market) : refuse('NotFound', `Match ${matchId} has no market ${marketId}.`);
}

/** Staff cannot bet, but may have done so before they were staff. */
async function hasBetOn(sql: Sql, userId: number, marketId: number): Promise<boolean> {
  const legs = sql
    .selectFrom('bets')
    .innerJoin('bet_legs', 'bet_id', 'bets.id')
    .select('bet_id')
    .where('user_id', '=', userId)
    .where('market_id', '=', marketId)
    .where('status', '<>', TicketStatus.DECLINED);

  return (await legs.limit(1).executeTakeFirst()) !== undefined;
}

function nameOf({ ID, Name }: MarketRecord): string {
  return `${Name} #${ID}`;
}
