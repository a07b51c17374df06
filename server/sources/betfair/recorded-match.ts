import type { MatchStatus } from '#contract/match.ts';
import { LineResult } from '#core/leg.ts';
import type { SourceMatch, SourceUpdate } from '#server/sources/source.ts';
import { describeMarket } from './describe-market.ts';
import { describeMatch, recordedStartMs } from './describe-match.ts';
import type { StreamMarket } from './stream-state.ts';
import { verdictsOf } from './verdicts.ts';

/** How one play presents the recording. */
export interface Staging {
  readonly keyPrefix: string;
  readonly speed: number;
  readonly mainMarketIds: ReadonlySet<string>;
  startsAtMs(recordedMs: number | undefined): number;
}

/** The markets of one match, and the updates that tell the leader about them. */
export class RecordedMatch {
  readonly #key: string;
  readonly #staging: Staging;
  readonly #markets = new Set<StreamMarket>();
  /** The outcome keys that the leader shows, for each market that it knows. */
  readonly #shownKeys = new Map<StreamMarket, readonly string[]>();
  /** Outcomes that may hold bets and have no verdict, hidden ones included. */
  readonly #undecidedKeys = new Map<StreamMarket, Set<string>>();
  #leadMarket: StreamMarket;
  #hasBeenInPlay = false;

  constructor(eventKey: string, firstMarket: StreamMarket, staging: Staging) {
    this.#key = staging.keyPrefix + eventKey;
    this.#staging = staging;
    this.#leadMarket = firstMarket;
  }

  note(market: StreamMarket): void {
    this.#markets.add(market);
    this.#hasBeenInPlay ||= !!market.definition.inPlay;
    if (this.#staging.mainMarketIds.has(market.id)) this.#leadMarket = market;
  }

  describe(): SourceMatch {
    const { id, definition } = this.#leadMarket;

    return {
      ...describeMatch(id, definition),
      key: this.#key,
      startsAtMs: this.#staging.startsAtMs(recordedStartMs(definition)),
      info: { Status: this.#status() },
    };
  }

  definitionUpdates(market: StreamMarket): SourceUpdate[] {
    const about = { matchKey: this.#key, marketKey: market.id };
    if (!market.isListed) return this.#shownKeys.delete(market) ? [{ kind: 'market-removed', ...about }] : [];

    const { speed, mainMarketIds } = this.#staging;
    const isPreview = mainMarketIds.has(market.id);
    const described = describeMarket(market.id, market.definition, { isPreview, speed });
    const verdicts = verdictsOf(market.definition);

    const undecidedKeys = this.#undecidedKeys.get(market) ?? new Set();
    for (const [key, { result }] of verdicts) {
      if (result === LineResult.PENDING) undecidedKeys.add(key);
      else undecidedKeys.delete(key);
    }
    this.#undecidedKeys.set(market, undecidedKeys);
    this.#shownKeys.set(
      market,
      verdicts.map(([key]) => key),
    );

    return [
      { kind: 'market', matchKey: this.#key, market: described },
      { kind: 'settlement', ...about, verdicts },
    ];
  }

  priceUpdates(market: StreamMarket): SourceUpdate[] {
    const prices = this.#shownKeys.get(market)?.map((key) => [key, market.prices.priceOf(key)] as const);

    return prices ? [{ kind: 'prices', matchKey: this.#key, marketKey: market.id, prices }] : [];
  }

  /** Voids what the recording left undecided, since nothing else will ever settle it. */
  closingUpdates(): SourceUpdate[] {
    if (this.#status() !== 'finished') return [{ kind: 'match-abandoned', matchKey: this.#key }];

    return [...this.#undecidedKeys]
      .filter(([, keys]) => keys.size > 0)
      .map(([market, keys]) => ({
        kind: 'settlement',
        matchKey: this.#key,
        marketKey: market.id,
        verdicts: [...keys].map((key) => [key, { result: LineResult.CANCELLED }]),
      }));
  }

  #status(): MatchStatus {
    if ([...this.#markets].every((market) => market.definition.status === 'CLOSED')) return 'finished';

    return this.#hasBeenInPlay ? 'in-play' : 'not-started';
  }
}
