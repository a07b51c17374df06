// An outcome's payout is what its open tickets return if it wins, and all their other undecided legs do too.

import type { DeskOdd, Exposure } from '#contract/routes/desk-markets.ts';
import { TicketStatus } from '#contract/tickets.ts';
import { LineResult } from '#core/leg.ts';
import { type Currency, formatAmount } from '#core/money.ts';
import type { Sql } from '#server/database/database.ts';
import { figuresOf } from '#server/tickets/engine-bet.ts';
import { withLegs } from '#server/tickets/store.ts';

const TICKETS_PER_READ = 500;

export const RUNNING = [TicketStatus.ACCEPTED, TicketStatus.DELAYED_CASHOUT];

interface Tally {
  bets: number;
  /** The house holds nothing for a free bet. */
  stakeMinor: bigint;
  payoutMinor: bigint;
}

interface MarketTally {
  readonly hasOneWinner: boolean;
  readonly odds: Map<number, Tally>;
}

/** One match's open bets in one currency. */
interface Book {
  readonly total: Tally;
  readonly markets: Map<number, MarketTally>;
}

export type Books = ReadonlyMap<Currency, Book>;

export async function readBooks(sql: Sql, matchId: number): Promise<Books> {
  const books = new Map<Currency, Book>();
  const open = sql
    .selectFrom('bets')
    .selectAll()
    .where('settled_at', 'is', null)
    .where('status', 'in', RUNNING)
    .where('id', 'in', sql.selectFrom('bet_legs').select('bet_id').where('match_id', '=', matchId))
    .orderBy('id')
    .limit(TICKETS_PER_READ);

  for (let lastId: number | undefined = 0; lastId !== undefined; ) {
    const tickets = await withLegs(sql, await open.where('id', '>', lastId).execute());

    for (const ticket of tickets) {
      const legs = ticket.legs.filter((leg) => leg.match_id === matchId && leg.result === LineResult.PENDING);
      if (legs.length === 0) continue;

      const book = entryOf(books, ticket.currency, { total: emptyTally(), markets: new Map() });
      const { payoutMinor } = figuresOf(ticket);
      const stakeMinor = ticket.free_bet_id === null ? BigInt(ticket.running_stake) : 0n;
      const oddTallies = legs.map(({ market_id, odd_id, terms }) => {
        const market = entryOf(book.markets, market_id, {
          hasOneWinner: terms.Market.Winners === 1,
          odds: new Map(),
        });
        return entryOf(market.odds, odd_id, emptyTally());
      });

      for (const tally of [book.total, ...oddTallies]) {
        tally.bets += 1;
        tally.stakeMinor += stakeMinor;
        tally.payoutMinor += payoutMinor;
      }
    }
    lastId = tickets.at(TICKETS_PER_READ - 1)?.id;
  }
  return new Map([...books].sort(([one], [other]) => one.localeCompare(other)));
}

/** As if each market went the worst way, whether or not those results can come together. */
export function matchExposure(books: Books): Exposure[] {
  return [...books].map(([currency, { total, markets }]) =>
    describeTally(total, sum([...markets.values()].map(worstCase)), currency),
  );
}

/** Also in a currency in which only the market's other outcomes are backed, whose stakes the house would keep. */
export function oddExposure(books: Books, marketId: number, oddId: number): DeskOdd['Exposure'] {
  return [...books].flatMap(([currency, { markets }]) => {
    const market = markets.get(marketId);
    if (!market) return [];

    const tally = market.odds.get(oddId) ?? emptyTally();
    const Payout = formatAmount(tally.payoutMinor, currency);
    return { ...describeTally(tally, liabilityOf(market, tally), currency), Payout };
  });
}

/** Where several outcomes can win, the stakes on the others are not yet the house's. */
function liabilityOf({ hasOneWinner, odds }: MarketTally, own: Tally): bigint {
  return own.payoutMinor - sum((hasOneWinner ? [...odds.values()] : [own]).map((tally) => tally.stakeMinor));
}

function worstCase(market: MarketTally): bigint {
  const each = [...market.odds.values()].map((tally) => liabilityOf(market, tally));

  return market.hasOneWinner ? each.reduce((worst, next) => (next > worst ? next : worst)) : sum(each);
}

function describeTally({ bets, stakeMinor }: Tally, liabilityMinor: bigint, currency: Currency): Exposure {
  return {
    Currency: currency,
    Bets: bets,
    Stake: formatAmount(stakeMinor, currency),
    Liability: formatAmount(liabilityMinor, currency),
  };
}

function emptyTally(): Tally {
  return { bets: 0, stakeMinor: 0n, payoutMinor: 0n };
}

function entryOf<Key, Value>(map: Map<Key, Value>, key: Key, fresh: NoInfer<Value>): Value {
  const value = map.get(key) ?? fresh;
  map.set(key, value);

  return value;
}

function sum(amounts: readonly bigint[]): bigint {
  return amounts.reduce((total, amount) => total + amount, 0n);
}
