import type { NamedTicket, TicketListing } from '#contract/routes/history.ts';
import type { TicketLeg } from '#contract/routes/tickets.ts';
import { SPORT_ALIASES, sportType } from '#contract/sports.ts';
import { TicketStatus } from '#contract/tickets.ts';
import names from '#public/locales/en-US/names.json' with { type: 'json' };
import type { Sql } from '#server/database/database.ts';
import { describeTickets } from './describe.ts';
import { betsOf, withLegs } from './store.ts';

type Bets = ReturnType<typeof betsOf>;

const LISTS = {
  all: (bets: Bets) => bets,
  uncleared: (bets: Bets) => bets.where('settled_at', 'is', null),
  cleared: (bets: Bets) =>
    bets.where('settled_at', 'is not', null).where('status', '<>', TicketStatus.DECLINED),
  declined: (bets: Bets) => bets.where('status', '=', TicketStatus.DECLINED),
};

/** The tickets placed in a period, latest first. */
export async function listTickets(
  sql: Sql,
  userId: number,
  list: keyof typeof LISTS,
  { from, to, type, sportTypesIds, Page, PageSize, Before }: TicketListing,
): Promise<{ TotalRecords: number; Items: NamedTicket[] }> {
  let bets = LISTS[list](betsOf(sql, userId));
  if (from) bets = bets.where('placed_at', '>=', from);
  if (to) bets = bets.where('placed_at', '<', to);
  // Multiple singles are stored as singles.
  if (type) bets = bets.where('bet_type', '=', Math.floor(type) as typeof type);

  if (sportTypesIds) {
    const ids = sportTypesIds.split(',').map(Number);
    const sports = SPORT_ALIASES.filter((alias) => ids.includes(sportType(alias).ID));
    if (sports.length === 0) return { TotalRecords: 0, Items: [] };

    const legs = sql.selectFrom('bet_legs').innerJoin('matches', 'matches.id', 'match_id');
    bets = bets.where('id', 'in', legs.select('bet_id').where('sport', 'in', sports));
  }

  const { count } = await bets
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  // The ids come from the index alone, so that skipping to a late page reads no ticket.
  const page = (Before ? bets.where('id', '<', Before) : bets)
    .select('id')
    .orderBy('id', 'desc')
    .offset((Page - 1) * PageSize)
    .limit(PageSize);
  const rows = await sql
    .selectFrom('bets')
    .selectAll()
    .where('id', 'in', page)
    .orderBy('id', 'desc')
    .execute();

  const tickets = await describeTickets(sql, await withLegs(sql, rows));
  return {
    TotalRecords: count,
    Items: tickets.map((ticket) => ({ ...ticket, Selections: ticket.Selections.map(named) })),
  };
}

function named(leg: TicketLeg): NamedTicket['Selections'][number] {
  const { Match, Market, Odd } = leg;
  const sides: Partial<Record<string, string | null>> = {
    home: Match.HomeTeamName,
    away: Match.AwayTeamName,
  };
  const outcome = Odd.Outcome?.split('/')
    .map((key) => sides[key] ?? key)
    .join(' / ');
  const typeName = (names.marketType as Partial<Record<string, unknown>>)[Market.MarketSpecifications.Type];

  return {
    ...leg,
    Odd: { ...Odd, Title: Odd.Title || (outcome ?? ''), TitleSuffix: String(Odd.SpecialBetValue ?? '') },
    MarketName: Market.Name || (typeof typeName === 'string' ? typeName.replace(/ ?\{\{\w+\}\}/g, '') : ''),
    SportTypeName: Match.SportType.OriginalName,
  };
}
