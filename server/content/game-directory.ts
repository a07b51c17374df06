import type { CasinoGame } from '#contract/casino.ts';
import type { Currency } from '#core/money.ts';
import type { Catalogue } from '#server/casino/catalogue.ts';

/** What the casino's addresses can name. */
export class GameDirectory {
  readonly #catalogue: Catalogue;
  readonly #currency: Currency;
  #count: number | undefined;
  #counting: Promise<number> | undefined;

  constructor(catalogue: Catalogue, currency: Currency) {
    this.#catalogue = catalogue;
    this.#currency = currency;
  }

  /** The last count, once there is one: the home page must not wait for a slow provider. */
  async count(): Promise<number> {
    this.#counting ??= this.#catalogue
      .openTo({ country: null, currency: this.#currency })
      .then(({ games }) => {
        this.#counting = undefined;
        this.#count = games.length;
        return games.length;
      });

    return this.#count ?? this.#counting;
  }

  /** Open to the visitor or not. While a provider does not answer, the list is not complete. */
  async all(): Promise<{ games: CasinoGame[]; isComplete: boolean }> {
    const catalogue = this.#catalogue;
    const answers = await Promise.all([...catalogue.providers.keys()].map((key) => catalogue.gamesOf(key)));

    return {
      games: answers.flatMap((answer) => (answer.ok ? answer.value : [])),
      isComplete: answers.every(({ ok }) => ok),
    };
  }
}
