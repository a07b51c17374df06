import { isDeepStrictEqual } from 'node:util';
import type { Market, MarketState, MarketStatus, Odd } from '#contract/market.ts';
import { LineResult } from '#core/leg.ts';
import { isPrice, isUnderround, NO_PRICE, type Thousandths } from '#core/price.ts';
import type { SourceMarket } from '#server/sources/source.ts';
import type { MatchIds } from './match-ids.ts';
import type { MatchResults } from './match-results.ts';
import type { StepBuilder } from './step-builder.ts';

/** One market as its source last described it, and the events that bring subscribers up to that. */
export class TrackedMarket {
  readonly #channel: string;
  readonly #ids: MatchIds;
  readonly #results: MatchResults;
  readonly #prices = new Map<string, Thousandths>();
  #source: SourceMarket;
  /** In the order of the source's outcomes. */
  #oddIds: readonly number[] = [];
  #published: Market | null = null;
  #isRedefined = false;
  status: MarketStatus;
  /** Staff can stop betting on a market, but cannot open one that its source has stopped. */
  staffStatus: MarketStatus = 'open';
  isHidden = false;

  constructor(channel: string, source: SourceMarket, ids: MatchIds, results: MatchResults) {
    this.#channel = channel;
    this.#ids = ids;
    this.#results = results;
    this.#source = source;
    this.status = source.status;
    this.define(source);
  }

  get source(): SourceMarket {
    return this.#source;
  }

  get shownStatus(): MarketStatus {
    return this.staffStatus === 'open' || this.status === 'closed' ? this.status : this.staffStatus;
  }

  define(source: SourceMarket): void {
    this.#isRedefined ||= !isDeepStrictEqual(shownPart(source), shownPart(this.#source));
    this.#source = source;
    this.status = source.status;
    this.isHidden = false;

    // A settlement in this same step needs the ids already.
    this.#oddIds = source.outcomes.map(({ key }) => this.#ids.oddId(source.key, key));
  }

  setPrice(outcomeKey: string, price: Thousandths): void {
    this.#prices.set(outcomeKey, isPrice(price) ? price : NO_PRICE);
  }

  publish(step: StepBuilder): void {
    const before = this.#published;
    const after = this.isHidden ? null : this.#current();

    if (!after) {
      if (before) step.event(this.#channel, { Kind: 'MarketRemove', MarketID: before.ID });
    } else if (!before || this.#isRedefined) {
      step.event(this.#channel, { Kind: 'MarketUpdate', Market: after });
    } else {
      this.#publishChanges(step, before, after);
    }

    this.#published = after;
    this.#isRedefined = false;
  }

  #publishChanges(step: StepBuilder, before: Market, after: Market): void {
    const { ID: MarketID, Status, Lock, BetDelayMs } = after;
    if (Status !== before.Status || Lock !== before.Lock || BetDelayMs !== before.BetDelayMs) {
      step.event(this.#channel, { Kind: 'MarketState', MarketID, Status, Lock, BetDelayMs });
    }

    const Results: [number, LineResult][] = [];
    after.Odds.forEach((odd, index) => {
      if (odd.Value !== before.Odds[index]?.Value) step.price(this.#channel, odd.ID, odd.Value);
      if (odd.Result !== before.Odds[index]?.Result) Results.push([odd.ID, odd.Result]);
    });
    if (Results.length === 0) return;

    const isRollback = after.Odds.every((odd) => odd.Result === LineResult.PENDING);
    step.event(
      this.#channel,
      isRollback ? { Kind: 'SettlementRollback', MarketID } : { Kind: 'Settlement', MarketID, Results },
    );
  }

  #current(): Market {
    const { key, name, specifications, rank, winners, betDelayMs, outcomes } = this.#source;
    const odds = outcomes.map((outcome, place): Odd => {
      const id = this.#oddIds[place] as number;

      return {
        ID: id,
        Outcome: outcome.outcome ?? null,
        Title: outcome.title,
        SpecialBetValue: outcome.line ?? null,
        ...(outcome.oldPrice && { OldValue: outcome.oldPrice }),
        Value: this.#prices.get(outcome.key) ?? NO_PRICE,
        Result: this.#results.resultOf(id),
      };
    });

    return {
      ID: this.#published?.ID ?? this.#ids.marketId(key),
      Name: name,
      MarketSpecifications: specifications,
      Rank: rank,
      Winners: winners,
      Status: this.shownStatus,
      Lock: this.#lock(odds),
      BetDelayMs: betDelayMs,
      Odds: odds,
    };
  }

  #lock(odds: readonly Odd[]): MarketState['Lock'] {
    if (this.#source.isDisplayOnly) return 'display-only';

    const prices = odds.filter((odd) => odd.Result === LineResult.PENDING).map((odd) => odd.Value);
    const winnersLeft = this.#source.winners - odds.filter((odd) => odd.Result === LineResult.WIN).length;

    return isUnderround(prices, winnersLeft) ? 'underround' : null;
  }
}

function shownPart({ name, specifications, rank, winners, outcomes }: SourceMarket): unknown {
  return [name, specifications, rank, winners, outcomes];
}
