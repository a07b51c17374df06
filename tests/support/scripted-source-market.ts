import type { MarketSpecifications, MarketStatus, OutcomeKey, Verdict } from '#contract/market.ts';
import type { LineResult } from '#core/leg.ts';
import { formatPrice, quantisePrice } from '#core/price.ts';
import type { MatchRecord } from '#server/leader/records.ts';
import type { SourceMarket, SourceUpdate } from '#server/sources/source.ts';

export interface Wire {
  send(...updates: SourceUpdate[]): Promise<void>;
  recordOf(matchKey: string): Promise<MatchRecord>;
}

export type Prices = Partial<Record<OutcomeKey, number>>;
export type Verdicts = Partial<Record<OutcomeKey, LineResult | Verdict>>;

export interface MarketPlan {
  readonly name: string;
  readonly specifications: MarketSpecifications;
  readonly prices: Prices;
  readonly lines?: Partial<Record<OutcomeKey, number>>;
  readonly grade: (home: number, away: number) => Verdicts;
}

export class ScriptedMarket {
  id = 0;
  readonly #wire: Wire;
  readonly #plan: MarketPlan;
  readonly #about: { readonly matchKey: string; readonly marketKey: string };
  readonly #prices: Prices;
  #oddIds = new Map<string, number>();
  #status: MarketStatus = 'open';

  constructor(wire: Wire, matchKey: string, plan: MarketPlan) {
    this.#wire = wire;
    this.#plan = plan;
    this.#about = { matchKey, marketKey: plan.name };
    this.#prices = { ...plan.prices };
  }

  oddId(outcome: OutcomeKey): number {
    const id = this.#oddIds.get(outcome);
    if (id === undefined) throw new Error(`${this.#plan.name} has no outcome ${outcome}.`);

    return id;
  }

  /** A selection for a bet request, at the price of now. */
  pick(outcome: OutcomeKey): { OddID: number; Value: string } {
    return { OddID: this.oddId(outcome), Value: formatPrice(quantisePrice(this.#prices[outcome] ?? 0)) };
  }

  /** A market whose prices imply less than 100% is locked, so mind the others when raising one. */
  setPrices(prices: Prices): Promise<void> {
    Object.assign(this.#prices, prices);

    return this.#wire.send(this.#priceUpdate());
  }

  setStatus(status: MarketStatus): Promise<void> {
    this.#status = status;

    return this.#wire.send({ kind: 'market-status', ...this.#about, status });
  }

  settle(verdicts: Verdicts): Promise<void> {
    return this.#wire.send(this.#settlement(verdicts));
  }

  rollBack(): Promise<void> {
    return this.#wire.send({ kind: 'settlement-rollback', ...this.#about });
  }

  cancelBets(fromMs: number, toMs: number): Promise<void> {
    return this.#wire.send({ kind: 'bets-cancelled', ...this.#about, fromMs, toMs });
  }

  describe(rank: number, betDelayMs: number): SourceUpdate[] {
    const { name, specifications, prices, lines } = this.#plan;
    const outcomes = (Object.keys(prices) as OutcomeKey[]).map((key) => ({
      key,
      title: key,
      outcome: key,
      line: lines?.[key],
    }));
    const market: SourceMarket = {
      ...{ key: name, name, specifications, rank, outcomes, betDelayMs, status: this.#status },
      ...{ isPreview: specifications.IsMainLine !== false, isDisplayOnly: false, winners: 1 },
    };

    return [{ kind: 'market', matchKey: this.#about.matchKey, market }, this.#priceUpdate()];
  }

  closeAt(home: number, away: number): SourceUpdate[] {
    this.#status = 'closed';

    return [
      { kind: 'market-status', ...this.#about, status: 'closed' },
      this.#settlement(this.#plan.grade(home, away)),
    ];
  }

  learnIds({ ids }: MatchRecord): void {
    const [, id = 0, odds] = ids.find(([key]) => key === this.#about.marketKey) ?? [];
    this.id = id;
    this.#oddIds = new Map(odds);
  }

  #priceUpdate(): SourceUpdate {
    const prices = Object.entries(this.#prices).map(([key, price]) => [key, quantisePrice(price)] as const);

    return { kind: 'prices', ...this.#about, prices };
  }

  #settlement(given: Verdicts): SourceUpdate {
    const verdicts = Object.entries(given).map(
      ([key, verdict]) => [key, typeof verdict === 'number' ? { result: verdict } : verdict] as const,
    );

    return { kind: 'settlement', ...this.#about, verdicts };
  }
}
