import type { SourceUpdate } from '#server/sources/source.ts';
import { eventKeyOf } from './describe-match.ts';
import { type MarketMessage, runnerKey } from './message.ts';
import { RecordedMatch, type Staging } from './recorded-match.ts';
import { type StreamMarket, StreamState } from './stream-state.ts';

/** Turns stream messages into source updates. Whatever is applied between two takes collapses into one. */
export class Translator {
  readonly #staging: Staging;
  readonly #state: StreamState;
  readonly #matches = new Map<string, RecordedMatch>();
  /** By market id. A market stays with its first match, so that its ids and bets do. */
  readonly #homes = new Map<string, { readonly market: StreamMarket; readonly match: RecordedMatch }>();
  readonly #redefined = new Set<StreamMarket>();
  readonly #repriced = new Set<StreamMarket>();
  #isAlive = false;

  constructor(staging: Staging, warn: (message: string) => void) {
    this.#staging = staging;
    this.#state = new StreamState({
      onDefinition: (market) => {
        this.#matchOf(market).note(market);
        this.#redefined.add(market);
      },
      onPrices: (market) => this.#repriced.add(market),
      warn,
    });
  }

  /** Whether more than prices changed. Such a change must be taken before the next can undo it. */
  get hasStateChange(): boolean {
    return this.#redefined.size > 0 || this.#isAlive === this.#state.isStale;
  }

  apply(message: MarketMessage): void {
    this.#state.apply(message);
  }

  takeUpdates(): SourceUpdate[] {
    const redefined = [...this.#redefined];
    const matches = new Set(redefined.map((market) => this.#matchOf(market)));
    const updates: SourceUpdate[] = [
      ...[...matches].map((match) => ({ kind: 'match', match: match.describe() }) as const),
      ...redefined.flatMap((market) => this.#matchOf(market).definitionUpdates(market)),
      ...[...this.#repriced].flatMap((market) => this.#matchOf(market).priceUpdates(market)),
    ];
    this.#redefined.clear();
    this.#repriced.clear();

    const isAlive = !this.#state.isStale;
    if (isAlive !== this.#isAlive) updates.push({ kind: 'health', isAlive });
    this.#isAlive = isAlive;

    return updates;
  }

  closingUpdates(): SourceUpdate[] {
    return [...this.#matches.values()].flatMap((match) => match.closingUpdates());
  }

  /** A market's outcome keys, in the file's order. */
  runnerKeysOf(marketId: string): string[] {
    return this.#homes.get(marketId)?.market.definition.runners.map(runnerKey) ?? [];
  }

  #matchOf(market: StreamMarket): RecordedMatch {
    const home = this.#homes.get(market.id);
    if (home) return home.match;

    const eventKey = eventKeyOf(market.id, market.definition);
    const match = this.#matches.get(eventKey) ?? new RecordedMatch(eventKey, market, this.#staging);
    this.#matches.set(eventKey, match);
    this.#homes.set(market.id, { market, match });

    return match;
  }
}
