import { isPrice, type Thousandths } from '#core/price.ts';
import { readRecording } from '#server/sources/betfair/recording.ts';
import { surveyRecording } from '#server/sources/betfair/survey.ts';
import { Translator } from '#server/sources/betfair/translator.ts';
import type { SourceMarket, SourceUpdate } from '#server/sources/source.ts';
import { UserError } from '#server/user-error.ts';
import type { Repricing, Template } from './template.ts';

/** One template for each match of a recording whose prices move: its markets, held open, and its price changes. */
export async function recordedTemplates(file: string): Promise<Template[]> {
  const { mainMarketIds } = await surveyRecording(file);
  const translator = new Translator(
    { keyPrefix: '', speed: 1, mainMarketIds, startsAtMs: () => 0 },
    () => {},
  );
  const drafts = new Map<string, Draft>();

  for await (const message of readRecording(file, () => {})) {
    translator.apply(message);
    for (const update of translator.takeUpdates()) {
      if (!('matchKey' in update)) continue;
      const draft = drafts.get(update.matchKey) ?? new Draft();
      drafts.set(update.matchKey, draft);
      draft.note(update);
    }
    for (const draft of drafts.values()) draft.endStep();
  }

  const templates = [...drafts.values()]
    .map((draft) => draft.finish())
    .filter(({ steps }) => steps.length > 1);
  if (templates.length === 0) throw new UserError(`Prices hardly change in ${file}, so it makes no load.`);
  return templates;
}

class Draft {
  readonly #markets = new Map<string, SourceMarket>();
  readonly #latest = new Map<string, Thousandths>();
  readonly #opening: Repricing[] = [];
  readonly #steps: Repricing[][] = [];
  #step: Repricing[] = [];

  note(update: SourceUpdate): void {
    if (update.kind === 'market' && !this.#markets.has(update.market.key)) {
      // A copy starts in mid-recording, where old and new prices together may be underround.
      this.#markets.set(update.market.key, { ...update.market, status: 'open', winners: 0 });
    }
    if (update.kind !== 'prices') return;

    const { marketKey } = update;
    for (const entry of update.prices) {
      const [outcomeKey, price] = entry;
      const isKnown = this.#markets.get(marketKey)?.outcomes.some(({ key }) => key === outcomeKey);
      const before = this.#latest.get(`${marketKey}/${outcomeKey}`);
      if (!isKnown || !isPrice(price) || price === before) continue;

      this.#latest.set(`${marketKey}/${outcomeKey}`, price);
      (before === undefined ? this.#opening : this.#step).push({ marketKey, prices: [entry] });
    }
  }

  endStep(): void {
    if (this.#step.length > 0) this.#steps.push(this.#step);
    this.#step = [];
  }

  finish(): Template {
    return { markets: [...this.#markets.values()], opening: this.#opening, steps: this.#steps };
  }
}
