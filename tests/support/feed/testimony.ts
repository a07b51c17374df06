import type { MarketStatus } from '#contract/market.ts';
import type { Incident } from '#contract/match.ts';
import { LineResult } from '#core/leg.ts';
import type { FeedModel } from '#feed/model.ts';
import type { SourceMarket, SourceMatch, SourceUpdate } from '#server/sources/source.ts';

interface SaidMarket {
  definition: SourceMarket;
  status: MarketStatus;
  isHidden: boolean;
  readonly prices: Map<string, number>;
  /** Of every outcome that was ever defined. */
  readonly results: Map<string, LineResult>;
}

interface SaidMatch {
  match: SourceMatch;
  isSuspended: boolean;
  incidents: readonly Incident[];
  readonly markets: Map<string, SaidMarket>;
}

/** What a source has said, kept in its own terms and with none of the product's code. */
export class Testimony {
  readonly matches = new Map<string, SaidMatch>();
  #isAlive = false;

  hear(update: SourceUpdate): void {
    if (update.kind === 'health') {
      this.#isAlive = update.isAlive;
    } else if (update.kind === 'match') {
      const known = this.matches.get(update.match.key) ?? {
        isSuspended: false,
        incidents: [],
        markets: new Map(),
      };
      this.matches.set(update.match.key, { ...known, match: update.match });
    } else if (update.kind === 'match-removed') {
      this.matches.delete(update.matchKey);
    } else {
      const said = this.matches.get(update.matchKey);
      if (said) hearOfMatch(said, update);
    }
  }

  /** What the source says after a restart. Results are the leader's to remember. */
  retell(): SourceUpdate[] {
    const updates: SourceUpdate[] = [{ kind: 'health', isAlive: this.#isAlive }];

    for (const [matchKey, { match, isSuspended, incidents, markets }] of this.matches) {
      updates.push({ kind: 'match', match }, { kind: 'match-suspension', matchKey, isSuspended });
      updates.push({ kind: 'incidents', matchKey, incidents });
      for (const [marketKey, { definition, status, isHidden, prices }] of markets) {
        updates.push({ kind: 'market', matchKey, market: { ...definition, status } });
        updates.push({ kind: 'prices', matchKey, marketKey, prices: [...prices] });
        if (isHidden) updates.push({ kind: 'market-removed', matchKey, marketKey });
      }
    }
    return updates;
  }

  summary(): object {
    const matches = [...this.matches].map(([key, { match, isSuspended, incidents, markets }]) => {
      const shown = [...markets.values()].filter((market) => !market.isHidden);
      const upcoming = match.isOutright ? 'outrights' : 'prematch';
      const summary = {
        lists: [`${match.info.Status === 'not-started' ? upcoming : 'live'}:${match.sport}`],
        facts: [match.tournament.name, match.startsAtMs, match.info, incidents],
        count: shown.filter((market) => market.status !== 'closed').length,
        markets: Object.fromEntries(
          shown.map(({ definition, status, prices, results }) => [
            definition.key,
            [
              [definition.isPreview, definition.rank, definition.betDelayMs, definition.isDisplayOnly],
              [status, isSuspended],
              definition.outcomes.map(({ key }) => [key, prices.get(key) ?? 0, results.get(key)]),
            ],
          ]),
        ),
      };
      return [key, summary];
    });

    return { isAlive: this.#isAlive, matches: Object.fromEntries(matches) };
  }
}

/** A model in the shape of `Testimony.summary`. */
export function summaryOf(model: FeedModel): object {
  const channels = [...model.channels.values()];
  const matches = [...model.matches.values()].map((match) => {
    const books = channels.flatMap((book) => (book.type === 'book' && book.matchId === match.ID ? book : []));
    const markets = books.flatMap((book) => [...book.markets.values()]);
    const incidents = books.flatMap((book) => book.incidents);
    const summary = {
      lists: channels
        .filter((list) => list.type === 'list' && list.matchIds.has(match.ID))
        .map(({ name }) => name),
      facts: [match.Tournament.Name, Date.parse(match.DateOfMatch), match.Info, incidents],
      count: match.MarketsCount,
      markets: Object.fromEntries(
        markets.map(({ Name, Rank, BetDelayMs, Lock, Status, book, odds }) => [
          Name,
          [
            [book.kind === 'preview', Rank, BetDelayMs, Lock === 'display-only'],
            [Status, book.isSuspended],
            odds.map((odd) => [odd.Title, odd.Value, odd.Result]),
          ],
        ]),
      ),
    };
    return [match.Name, summary];
  });
  const isAlive = channels.some((channel) => channel.type === 'directory' && channel.sources[0]?.IsAlive);

  return { isAlive, matches: Object.fromEntries(matches) };
}

function hearOfMatch(said: SaidMatch, update: SourceUpdate): void {
  if (update.kind === 'match-info') said.match = { ...said.match, info: update.info };
  if (update.kind === 'match-suspension') said.isSuspended = update.isSuspended;
  if (update.kind === 'incidents') said.incidents = update.incidents;

  if (update.kind === 'match-abandoned') {
    const Status = ['not-started', 'postponed'].includes(said.match.info.Status) ? 'postponed' : 'abandoned';
    said.match = { ...said.match, info: { ...said.match.info, Status } };
    for (const market of said.markets.values()) {
      market.status = 'closed';
      for (const [key, result] of market.results) market.results.set(key, result || LineResult.CANCELLED);
    }
  }

  if (update.kind === 'market') {
    const { market: definition } = update;
    const { prices = new Map(), results = new Map() } = said.markets.get(definition.key) ?? {};
    for (const { key } of definition.outcomes) results.set(key, results.get(key) ?? LineResult.PENDING);
    said.markets.set(definition.key, {
      definition,
      status: definition.status,
      isHidden: false,
      prices,
      results,
    });
  }

  const market = 'marketKey' in update && said.markets.get(update.marketKey);
  if (market) hearOfMarket(market, update);
}

function hearOfMarket(market: SaidMarket, update: SourceUpdate): void {
  const { prices, results } = market;

  if (update.kind === 'market-status') market.status = update.status;
  if (update.kind === 'market-removed') market.isHidden = true;
  if (update.kind === 'prices') for (const [key, price] of update.prices) prices.set(key, price);
  if (update.kind === 'settlement-rollback')
    for (const key of results.keys()) results.set(key, LineResult.PENDING);
  if (update.kind === 'settlement') {
    for (const [key, { result }] of update.verdicts) if (results.has(key)) results.set(key, result);
  }
}
