import { BOOK_KINDS } from '#contract/channels.ts';
import type { Match } from '#contract/match.ts';
import type { deskRoutes } from '#contract/routes/desk.ts';
import type { DeskMarket, DeskMatch } from '#contract/routes/desk-markets.ts';
import { TicketStatus } from '#contract/tickets.ts';
import { LineResult } from '#core/leg.ts';
import { succeed } from '#core/outcome.ts';
import { formatPrice, isPrice } from '#core/price.ts';
import { marketsOf } from '#feed/model.ts';
import { compareMarkets } from '#feed/order.ts';
import type { Handlers } from '#server/http/handlers.ts';
import { storedMarkets } from '#server/leader/market-store.ts';
import { type Override, WHOLE_MATCH } from '#server/leader/overrides.ts';
import { latestResults } from '#server/leader/store.ts';
import { type Answer, refuse } from '#server/refusal.ts';
import type { Desk } from './desk.ts';
import { type Books, matchExposure, oddExposure, readBooks } from './liability.ts';
import { matchIdsOfView, searchMatchIds } from './match-lists.ts';

interface Position {
  readonly match: Match;
  readonly overrides: readonly Override[];
  readonly books: Books;
}

export function matchHandlers(desk: Desk) {
  return {
    async 'GET /api/desk/matches'({ View, Search, Page, PageSize }) {
      const ids = Search === '' ? await matchIdsOfView(desk, View) : await searchMatchIds(desk, Search);
      const Items: DeskMatch[] = [];

      for (const id of ids.slice((Page - 1) * PageSize, Page * PageSize)) {
        const position = await readPosition(desk, id);
        if (position.ok) Items.push(describeMatch(position.value));
      }
      return succeed({ Page, PageSize, TotalRecords: ids.length, Items });
    },

    async 'GET /api/desk/match'({ MatchID }) {
      const position = await readPosition(desk, MatchID);
      if (!position.ok) return position;

      return succeed({
        ...describeMatch(position.value),
        Markets: await describeMarkets(desk, position.value),
      });
    },
  } satisfies Partial<Handlers<typeof deskRoutes>>;
}

export async function findMatch({ sql, replica }: Desk, id: number): Promise<Answer<Match>> {
  const match =
    replica.model.matches.get(id) ??
    (await sql.selectFrom('matches').select('record').where('id', '=', id).executeTakeFirst())?.record.entry;

  return match ? succeed(match) : refuse('NotFound', `There is no match ${id}.`);
}

async function readPosition(desk: Desk, id: number): Promise<Answer<Position>> {
  const match = await findMatch(desk, id);
  if (!match.ok) return match;

  const overrides = await desk.sql
    .selectFrom('market_overrides')
    .selectAll()
    .where('match_id', '=', id)
    .execute();
  return succeed({ match: match.value, overrides, books: await readBooks(desk.sql, id) });
}

function describeMatch({ match, overrides, books }: Position): DeskMatch {
  return {
    Match: match,
    IsSuspended: overrides.some((row) => row.market_id === WHOLE_MATCH && row.is_suspended),
    HasOverrides: overrides.some((row) => row.is_suspended || row.verdicts !== null),
    Exposure: matchExposure(books),
  };
}

/** From the stored definitions, since a market that has left the feed can still have bets. */
async function describeMarkets(
  { sql, replica }: Desk,
  { match: { ID }, overrides, books }: Position,
): Promise<DeskMarket[]> {
  const definitions = (await storedMarkets(sql, [ID])).get(ID) ?? [];
  const verdicts = new Map((await latestResults(sql, [ID])).get(ID)?.verdicts);
  const counts = await sql
    .selectFrom('bet_legs')
    .innerJoin('bets', 'bets.id', 'bet_id')
    .select(({ fn }) => ['market_id', fn.countAll<number>().as('tickets')])
    .where('match_id', '=', ID)
    .where('status', '<>', TicketStatus.DECLINED)
    .groupBy('market_id')
    .execute();
  const onFeed = new Map(marketsOf(replica.model, ID, BOOK_KINDS).map((market) => [market.ID, market]));

  return [...definitions].sort(compareMarkets).map(({ IsPreview, Odds, ...Market }) => {
    const override = overrides.find((row) => row.market_id === Market.ID);
    const held = onFeed.get(Market.ID);

    return {
      Market,
      Status:
        held?.Status === 'open' && (held.book.isSuspended || held.Lock)
          ? 'suspended'
          : (held?.Status ?? null),
      IsSuspended: override?.is_suspended ?? false,
      IsSettledByStaff: Boolean(override?.verdicts),
      Rulings: override?.rulings ?? 0,
      Tickets: counts.find((row) => row.market_id === Market.ID)?.tickets ?? 0,
      Odds: Odds.map((Odd) => {
        const price = replica.model.odds.get(Odd.ID)?.Value ?? 0;

        return {
          Odd,
          Value: isPrice(price) ? formatPrice(price) : null,
          Result: verdicts.get(Odd.ID)?.result ?? LineResult.PENDING,
          DeadHeat: verdicts.get(Odd.ID)?.deadHeat ?? null,
          Exposure: oddExposure(books, Market.ID, Odd.ID),
        };
      }),
    };
  });
}
