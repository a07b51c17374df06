import type { TicketFilter, ticketRoutes } from '#contract/routes/tickets.ts';
import { listLines } from '#core/lines.ts';
import { formatAmount } from '#core/money.ts';
import { succeed } from '#core/outcome.ts';
import type { Sql } from '#server/database/database.ts';
import type { Handlers } from '#server/http/handlers.ts';
import { describeTickets } from './describe.ts';
import { engineBet } from './engine-bet.ts';
import { betsOf, findTicket, NO_SUCH_TICKET, withLegs } from './store.ts';

type Bets = ReturnType<typeof betsOf>;

const settled = (bets: Bets): Bets => bets.where('settled_at', 'is not', null);

const FILTERS: Record<TicketFilter, (bets: Bets) => Bets> = {
  all: (bets) => bets,
  open: (bets) => bets.where('settled_at', 'is', null),
  settled,
  won: (bets) => settled(bets).where('outcome', '=', 'won'),
  lost: (bets) => settled(bets).where('outcome', '=', 'lost'),
  'cashed-out': (bets) => settled(bets).where('cashed_out', '>', '0'),
};

export function ticketHandlers(sql: Sql): Handlers<typeof ticketRoutes> {
  return {
    async 'GET /api/bets/list'({ Filter, Page, PageSize }, { session }) {
      const all = FILTERS[Filter](betsOf(sql, session.user.id));
      const { count } = await all
        .select(({ fn }) => fn.countAll<number>().as('count'))
        .executeTakeFirstOrThrow();
      const bets = await all
        .selectAll()
        .$if(Filter !== 'all' && Filter !== 'open', (query) => query.orderBy('settled_at', 'desc'))
        .orderBy('id', 'desc')
        .offset((Page - 1) * PageSize)
        .limit(PageSize)
        .execute();

      const Items = await describeTickets(sql, await withLegs(sql, bets));
      return succeed({ Page, PageSize, TotalRecords: count, Items });
    },

    async 'GET /api/bets/matches'(_input, { session }) {
      const legs = await FILTERS.open(betsOf(sql, session.user.id))
        .innerJoin('bet_legs', 'bet_legs.bet_id', 'bets.id')
        .select('match_id')
        .distinct()
        .execute();

      return succeed({ MatchIDs: legs.map((leg) => leg.match_id) });
    },

    async 'GET /api/bets/lines'({ Id }, { session }) {
      const ticket = await findTicket(sql, session.user.id, Id);
      if (!ticket) return NO_SUCH_TICKET;

      const amount = (minor: bigint): string => formatAmount(minor, ticket.currency);
      const listing = listLines(engineBet(ticket), ticket.terms.rules, BigInt(ticket.running_stake));

      return succeed({
        Lines: listing.lines.map(({ legs, stakeMinor, returnMinor }) => ({
          Legs: [...legs],
          Stake: amount(stakeMinor),
          Return: amount(returnMinor),
        })),
        Adjustments: listing.adjustments.map(({ kind, amountMinor }) => ({
          Kind: kind,
          Amount: amount(amountMinor),
        })),
        Payout: amount(listing.payoutMinor),
        CashedOut: amount(BigInt(ticket.cashed_out)),
      });
    },
  };
}
