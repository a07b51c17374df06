import type { Mirror } from '#client/feed/mirror.ts';
import type { Match } from '#contract/match.ts';
import { type MarketView, type OddView, type Queries, type QueryName, queryKey } from '#contract/worker.ts';
import { offerOf } from './house.ts';

interface Row {
  readonly match: Match;
  readonly isListed: boolean;
  readonly markets: readonly MarketView[];
  readonly odds: readonly (OddView & { readonly offer: string })[];
}

/** Watches what a page of rows would: the list, then each match and its markets, then each price. */
export class Screen {
  rows: Row[] = [];
  state = 'connecting';
  readonly #mirror: Mirror;
  #view = { skip: 0, take: 3 };
  #stops = new Map<string, () => void>();
  #isDirty = true;

  constructor(mirror: Mirror) {
    this.#mirror = mirror;
  }

  scrollTo(skip: number, take: number): void {
    this.#view = { skip, take };
    this.#isDirty = true;
  }

  /** Whether anything had changed. */
  render(): boolean {
    if (!this.#isDirty) return false;
    this.#isDirty = false;
    const before = this.#stops;
    this.#stops = new Map();

    const watch = <Name extends QueryName>(name: Name, ...parameters: Parameters<Queries[Name]>) => {
      const key = queryKey(name, ...parameters);
      const onChange = (): void => {
        this.#isDirty = true;
      };
      if (!this.#stops.has(key))
        this.#stops.set(key, before.get(key) ?? this.#mirror.subscribe(key, onChange));

      return this.#mirror.read(key) as ReturnType<Queries[Name]> | undefined;
    };

    this.state = watch('status')?.state ?? 'connecting';
    const listed = watch('listing', { sections: ['live', 'prematch'], ...this.#view })?.rows ?? [];

    // The first match stays in view after it has left the list, as it would on a slip.
    this.rows = [...new Set([1, ...listed.filter((id) => id > 0)])].flatMap((id) => {
      const match = watch('match', id);
      const markets = watch('markets', id, 'all') ?? [];
      if (!match) return [];

      const odds = markets.flatMap((market) =>
        market.odds.flatMap(({ ID, Title }) => {
          const view = watch('odd', id, market.book, ID);
          return view ? { ...view, offer: offerOf(match.Name, market.Name, Title, view.price) } : [];
        }),
      );
      return { match, isListed: listed.includes(id), markets, odds };
    });

    for (const [key, stop] of before) if (!this.#stops.has(key)) stop();
    return true;
  }

  get openOffers(): string[] {
    return this.rows.flatMap(({ odds }) =>
      odds.filter((odd) => odd.availability === 'open').map(({ offer }) => offer),
    );
  }
}
