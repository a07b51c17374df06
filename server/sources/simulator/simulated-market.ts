import type { MarketStatus, Verdict } from '#contract/market.ts';
import { LineResult } from '#core/leg.ts';
import { NO_PRICE, type Thousandths } from '#core/price.ts';
import { quote } from './bookmaker.ts';
import type { Outbox } from './outbox.ts';
import type { Forecast, ModelMarket, Stage } from './sport-model.ts';

const LIVE_BET_DELAY_MS = 3000;

/** One market as it was last sent, and the updates that bring it up to date. */
export class SimulatedMarket {
  readonly #matchKey: string;
  readonly #model: ModelMarket;
  readonly #margin: number;
  /** Changed in place: a new list for each tick would outlive the young heap, and cost full collections. */
  readonly #prices: Thousandths[] = [];
  #results: readonly LineResult[] = [];
  #status: MarketStatus | null = null;
  #betDelayMs: number | null = null;
  #isHidden = false;

  constructor(matchKey: string, model: ModelMarket, margin: number) {
    this.#matchKey = matchKey;
    this.#model = model;
    this.#margin = margin;
  }

  get isPreview(): boolean {
    return this.#model.definition.isPreview;
  }

  /** Defines, settles and prices the market, as far as the new stage calls for. */
  enter(stage: Stage, forecast: Forecast, outbox: Outbox): void {
    // A result may be corrected after the end.
    if (this.#status === 'closed' && stage.info.Status !== 'finished') return;

    const isLive = stage.info.Status !== 'not-started';
    const before = this.#results;
    this.#results = stage.resultsOf(this.#model);

    const isDecided = !this.#results.includes(LineResult.PENDING);
    const isWithdrawn = isLive && this.#model.isPrematchOnly && !isDecided;
    const prices = isDecided || isWithdrawn ? null : this.#quote(forecast);
    const status = isDecided ? 'closed' : prices ? 'open' : 'suspended';

    this.#sendState(status, isLive ? LIVE_BET_DELAY_MS : 0, outbox);
    this.#sendVerdicts(before, outbox);
    if (!isDecided) this.#sendPrices(prices, outbox);
    if (isWithdrawn) this.#hide(outbox);
  }

  /** A market that has become one-sided stays suspended for the stage, or drift would make it flicker. */
  tick(forecast: Forecast, outbox: Outbox): void {
    if (this.#status !== 'open') return;

    const prices = this.#quote(forecast);
    if (!prices) this.#sendState('suspended', this.#betDelayMs ?? 0, outbox);
    this.#sendPrices(prices, outbox);
  }

  #quote(forecast: Forecast): Thousandths[] | null {
    const chances = forecast
      .chancesOf(this.#model)
      .map((chance, index) => (this.#results[index] === LineResult.PENDING ? chance : null));

    return quote(chances, this.#model.definition.winners, this.#margin, this.#model.marginShare);
  }

  #hide({ updates }: Outbox): void {
    if (this.#isHidden) return;

    this.#isHidden = true;
    updates.push({ kind: 'market-removed', matchKey: this.#matchKey, marketKey: this.#model.definition.key });
  }

  #sendState(status: MarketStatus, betDelayMs: number, { updates }: Outbox): void {
    const matchKey = this.#matchKey;
    const { definition } = this.#model;

    // A hidden market comes back with its results.
    if (betDelayMs !== this.#betDelayMs || (this.#isHidden && status === 'closed')) {
      updates.push({ kind: 'market', matchKey, market: { ...definition, status, betDelayMs } });
    } else if (status !== this.#status) {
      updates.push({ kind: 'market-status', matchKey, marketKey: definition.key, status });
    }
    this.#status = status;
    this.#betDelayMs = betDelayMs;
  }

  #sendVerdicts(before: readonly LineResult[], { updates }: Outbox): void {
    const { key: marketKey, outcomes } = this.#model.definition;
    const verdicts = outcomes.flatMap(({ key }, index): [string, Verdict][] => {
      const result = this.#results[index] ?? LineResult.PENDING;
      return result === (before[index] ?? LineResult.PENDING) ? [] : [[key, { result }]];
    });

    if (verdicts.length > 0)
      updates.push({ kind: 'settlement', matchKey: this.#matchKey, marketKey, verdicts });
  }

  /** Null withdraws them all. */
  #sendPrices(quoted: readonly Thousandths[] | null, outbox: Outbox): void {
    const { key: marketKey, outcomes } = this.#model.definition;
    const isFirst = this.#prices.length === 0;
    const prices: [string, Thousandths][] = [];

    outcomes.forEach(({ key }, index) => {
      const price = quoted?.[index] ?? NO_PRICE;
      if (price !== this.#prices[index]) prices.push([key, price]);
      this.#prices[index] = price;
    });
    if (prices.length === 0) return;

    outbox.updates.push({ kind: 'prices', matchKey: this.#matchKey, marketKey, prices });
    if (!isFirst) outbox.priceChanges += prices.length;
  }
}
