import { PRODUCTS } from '#contract/history.ts';
import { STATUS_GROUPS, TransactionStatus } from '#contract/payments.ts';
import type { historyRoutes, Listing, Period } from '#contract/routes/history.ts';
import { succeed } from '#core/outcome.ts';
import type { Session } from '#server/auth/sessions.ts';
import type { Cashier } from '#server/cashier/cashier.ts';
import { describePayment, paymentsOf } from '#server/cashier/payments.ts';
import type { Handlers } from '#server/http/handlers.ts';
import { type Answer, refuse } from '#server/refusal.ts';
import { listTickets } from '#server/tickets/history.ts';
import { kindsOfProducts, kindsWhere } from './entry-kinds.ts';
import { listRounds } from './rounds.ts';
import { listEntries, totalsOf } from './statement.ts';

type Call = { readonly session: Session };

/** Adds the check that every period gets. */
function inPeriod<Input extends Period, Value>(
  read: (input: Input, user: Session['user']) => Promise<Value>,
): (input: Input, call: Call) => Promise<Answer<Value>> {
  return async (input, { session }) =>
    input.from && input.to && input.from > input.to
      ? refuse('InvalidInput', 'from: the period ends before it starts.')
      : succeed(await read(input, session.user));
}

function paged<Input extends Listing, Item>(
  read: (input: Input, user: Session['user']) => Promise<{ TotalRecords: number; Items: Item[] }>,
) {
  return inPeriod(async (input: Input, user) => ({
    Page: input.Page,
    PageSize: input.PageSize,
    ...(await read(input, user)),
  }));
}

export function historyHandlers(cashier: Cashier): Handlers<typeof historyRoutes> {
  const { sql } = cashier;
  const entries = (kinds: readonly string[]) =>
    paged((input: Listing, user) => listEntries(sql, user, kinds, input));

  return {
    'GET /api/profile/history/account': (input, call) =>
      entries(kindsWhere(({ type }) => type === (input.type ?? type)))(input, call),
    'GET /api/profile/casinohistory/getcasinohistory': (input, call) =>
      entries(kindsOfProducts(input.type ? [input.type] : ['casino', 'live-casino']))(input, call),
    'GET /api/profile/history/rounds': paged((input, user) => listRounds(sql, user, input)),
    'GET /api/profile/history/lotto': entries(kindsOfProducts(['lotto'])),
    'GET /api/profile/history/crazybillions': entries(kindsOfProducts(['crazy-billions'])),
    'GET /api/profile/history/virtualsport': entries(kindsOfProducts(['virtual-sport'])),
    'GET /api/profile/history/sportjackpot': entries(kindsOfProducts(['sport-jackpot'])),

    'GET /api/profile/history/totals': inPeriod((input, user) =>
      totalsOf(sql, user, kindsOfProducts(input.products ?? PRODUCTS), input),
    ),

    'GET /api/profile/history/unclearedbets': paged((input, { id }) =>
      listTickets(sql, id, 'uncleared', input),
    ),
    'GET /api/profile/history/clearedbets': paged((input, { id }) => listTickets(sql, id, 'cleared', input)),
    'GET /api/profile/history/declinedbets': paged((input, { id }) =>
      listTickets(sql, id, 'declined', input),
    ),
    'GET /api/profile/history/placement': paged((input, { id }) => listTickets(sql, id, 'all', input)),

    'GET /api/profile/history/transactions': paged(async ({ from, to, type, status, ...listing }, user) => {
      let payments = paymentsOf(sql, user.id);
      if (from) payments = payments.where('created_at', '>=', from);
      if (to) payments = payments.where('created_at', '<', to);
      if (type) payments = payments.where('kind', '=', type);
      if (status) {
        const statuses = Object.values(TransactionStatus).filter((each) => STATUS_GROUPS[each] === status);
        payments = payments.where('status', 'in', statuses);
      }

      const { count } = await payments
        .select(({ fn }) => fn.countAll<number>().as('count'))
        .executeTakeFirstOrThrow();
      const rows = await (listing.Before ? payments.where('id', '<', listing.Before) : payments)
        .selectAll()
        .orderBy('id', 'desc')
        .offset((listing.Page - 1) * listing.PageSize)
        .limit(listing.PageSize)
        .execute();

      return { TotalRecords: count, Items: rows.map((row) => describePayment(cashier, row)) };
    }),
  };
}
