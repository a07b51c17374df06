import { BOOK_KINDS, type BookKind, bookChannel, parseChannel } from '#contract/channels.ts';
import type { Market } from '#contract/market.ts';
import { marketsOf } from '#feed/model.ts';
import { initEvent, snapshotOf } from '#feed/snapshot.ts';
import { encodeMessage } from '#server/hub/protocol.ts';
import { Catalogue } from '#server/leader/catalogue.ts';
import { Replica } from '#server/replica.ts';
import { createRandom } from '#server/sources/simulator/random.ts';
import type { SourceUpdate } from '#server/sources/source.ts';
import { matchOf, openingUpdates, priceUpdates, type Template } from '../load/template.ts';
import { LAST_PRICE, type OddAddress, type Plan } from './plan.ts';

export const MESSAGES_PER_FRAME = 20;
const SHOWN_PRICES = 280;
const CHECKED_PRICES = 3000;
/** As many digits as a real one. */
const EPOCH = 31_000_000;

export interface Flood extends Omit<Plan, 'workerScript'> {
  /** Encoded beforehand, so that the sender takes little from the browser's cores. */
  readonly frames: readonly Buffer[];
  readonly lastMessage: string;
}

/** A template as the leader publishes it. A copy adds its own offset to the ids. */
interface Published {
  readonly books: Record<BookKind, readonly Market[]>;
  readonly batches: readonly (readonly [BookKind, prices: readonly number[]])[];
  readonly lastId: number;
}

/** Copies of the templates, as hub messages. Ten thousand matches would be too many for a real leader to set up. */
export class Workload {
  readonly #published: readonly Published[];
  readonly #lists = new Feed();
  readonly #matchIds: readonly number[];
  readonly #idsPerMatch: number;

  constructor(templates: readonly Template[], matches: number) {
    this.#published = templates.map(publish);
    this.#idsPerMatch = Math.max(...this.#published.map(({ lastId }) => lastId));
    this.#matchIds = Array.from({ length: matches }, (_, copy) => copy + 1);

    // A match needs a market to be listed.
    const listed = { markets: templates[0]?.markets.slice(0, 1) ?? [], opening: [], steps: [] };
    this.#lists.step(this.#matchIds.flatMap((matchId) => openingUpdates(listed, matchOf(matchId))));
  }

  snapshotOf(name: string): string[] {
    const address = parseChannel(name);
    const { replica } = this.#lists;
    const channel = replica.channel(name);
    if (address?.type !== 'book') {
      return (channel ? snapshotOf(replica.model, channel) : []).map((part) =>
        encodeMessage('Snapshot', part),
      );
    }

    const offset = address.matchId * this.#idsPerMatch;
    const markets = this.#sourceOf(address.matchId).books[address.kind].map((market) => ({
      ...market,
      ID: market.ID + offset,
      Odds: market.Odds.map((odd) => ({ ...odd, ID: odd.ID + offset })),
    }));
    return [encodeMessage('Snapshot', [name, EPOCH, 1, 0, 1, [initEvent(address.kind, false, markets)]])];
  }

  /** At least so many seeded changes, spread evenly over the matches. */
  flood(wanted: number): Flood {
    const random = createRandom(3);
    const below = (limit: number): number => Math.floor(random() * limit);
    const places = this.#matchIds.map((matchId) => below(this.#sourceOf(matchId).batches.length));
    const sequences = new Map<string, number>();
    const finalPrices = new Map<number, readonly [OddAddress, number]>();
    let changes = 0;

    const head = (kind: BookKind, matchId: number): [string, number, number] => {
      const channel = bookChannel(kind, matchId);
      sequences.set(channel, (sequences.get(channel) ?? 1) + 1);
      return [channel, EPOCH, sequences.get(channel) ?? 0];
    };
    const nextMessage = (): string => {
      const copy = below(places.length);
      const matchId = copy + 1;
      const { batches } = this.#sourceOf(matchId);
      places[copy] = ((places[copy] ?? 0) + 1) % batches.length;
      const [kind, own] = batches[places[copy]] as Published['batches'][number];
      const prices = own.map((value, index) =>
        index % 2 === 0 ? value + matchId * this.#idsPerMatch : value,
      );

      for (let index = 0; index < prices.length; index += 2) {
        const [oddId = 0, price = 0] = [prices[index], prices[index + 1]];
        const isChecked = finalPrices.size < CHECKED_PRICES || finalPrices.has(oddId);
        if (isChecked) finalPrices.set(oddId, [[matchId, kind, oddId], price]);
      }
      changes += prices.length / 2;
      return encodeMessage('Feed', [...head(kind, matchId), prices]);
    };

    const frames: Buffer[] = [];
    while (changes < wanted)
      frames.push(Buffer.from(Array.from({ length: MESSAGES_PER_FRAME }, nextMessage).join('')));

    const shown = this.#matchIds
      .flatMap((matchId) => this.#pricesOf(matchId, 'preview'))
      .slice(0, SHOWN_PRICES);
    const [matchId, , oddId] = shown[0] as OddAddress;
    finalPrices.delete(oddId);
    // A suspension goes to the page at once, where a price would wait for the next tick.
    const suspension = { Kind: 'Suspension', IsSuspended: true } as const;

    return {
      frames,
      changes,
      shown,
      lastMessage: encodeMessage('Feed', [...head('preview', matchId), [oddId, LAST_PRICE], [suspension]]),
      probes: this.#matchIds.flatMap((id) =>
        BOOK_KINDS.flatMap((kind) => this.#pricesOf(id, kind).slice(0, 1)),
      ),
      expected: [...finalPrices.values()],
    };
  }

  #sourceOf(matchId: number): Published {
    return this.#published[matchId % this.#published.length] as Published;
  }

  #pricesOf(matchId: number, kind: BookKind): OddAddress[] {
    const odds = this.#sourceOf(matchId).books[kind].flatMap((market) => market.Odds);

    return odds.map(({ ID }) => [matchId, kind, ID + matchId * this.#idsPerMatch]);
  }
}

/** The leader's catalogue and a replica, on a clock that stands still. */
class Feed {
  readonly #catalogue = new Catalogue([{ id: 'load', kind: 'simulation' }], EPOCH);
  readonly replica = new Replica({ now: () => 0 });

  step(updates: readonly SourceUpdate[]): ReturnType<Catalogue['takeStep']> {
    this.#catalogue.apply('load', { kind: 'health', isAlive: true });
    for (const update of updates) this.#catalogue.apply('load', update);

    const step = this.#catalogue.takeStep();
    this.replica.apply(step.message);
    return step;
  }
}

function publish(template: Template): Published {
  const feed = new Feed();
  const match = matchOf(0);
  const { lastMatchId, lastItemId } = feed.step(openingUpdates(template, match)).records.counters;
  const bookOf = (kind: BookKind): Market[] =>
    marketsOf(feed.replica.model, lastMatchId, [kind]).map(({ book, odds, ...market }) => ({
      ...market,
      Odds: odds.map((odd) => odd.toPlain()),
    }));
  const books = { preview: bookOf('preview'), alternative: bookOf('alternative') };

  const batches = template.steps
    .flatMap((step) => feed.step(priceUpdates(step, match.key)).message.batches)
    .map(([channel, , , prices]) => [channel.startsWith('p:') ? 'preview' : 'alternative', prices] as const);
  return { books, batches, lastId: lastItemId };
}
