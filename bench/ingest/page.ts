import { proxy, wrap } from 'comlink';
import { bookChannel } from '#contract/channels.ts';
import { HUB_PATH } from '#contract/hub.ts';
import { type OddView, type Patch, queryKey, type WorkerApi } from '#contract/worker.ts';
import { hubClient, watchFeed } from '../baseline/feed.ts';
import { holdingKey } from '../holding-key.ts';
import type { DecodeOnlyApi } from './decode-only-worker.ts';
import { type Contender, type IngestPage, LAST_PRICE, type OddAddress, type Plan, type Run } from './plan.ts';

const hubUrl = new URL(HUB_PATH, location.href).href;

/** What the two folding contenders have in common. */
interface Folder {
  /** Connects, and follows the books of these prices for good. */
  start(books: readonly OddAddress[]): Promise<void>;
  /** Resolves once each of the prices has passed the test, and then stops watching them. */
  until(prices: readonly OddAddress[], test: (view: OddView, place: number) => boolean): Promise<void>;
}

function pitchside(workerScript: string): Folder {
  const api = wrap<WorkerApi>(new Worker(workerScript, { type: 'module' }));
  let onPatch = (_patch: Patch): void => {};

  return {
    async start(books) {
      await api.watch(
        books.map(([matchId, book]) => holdingKey(matchId, book)),
        [],
      );
      await api.start(
        hubUrl,
        proxy((patch: Patch) => onPatch(patch)),
      );
    },

    async until(prices, test) {
      const places = new Map(prices.map((address, place) => [queryKey('odd', ...address), place]));
      const waiting = new Set(places.keys());

      await new Promise<void>((resolve) => {
        onPatch = ({ values }) => {
          for (const [key, view] of values) {
            if (view && waiting.has(key) && test(view as OddView, places.get(key) ?? 0)) waiting.delete(key);
          }
          if (waiting.size === 0) resolve();
        };
        void api.watch([...waiting], []);
      });
      await api.watch([], [...places.keys()]);
    },
  };
}

function baseline(): Folder {
  return {
    async start(books) {
      for (const [matchId, book] of books) hubClient.hold(bookChannel(book, matchId));
      await hubClient.start(hubUrl);
    },

    async until(prices, test) {
      const stops: (() => void)[] = [];
      const passed = (address: OddAddress, place: number): Promise<void> =>
        new Promise((resolve) => {
          const review = (): void => {
            const view = watch.read() as OddView | undefined;
            if (view && test(view, place)) resolve();
          };
          const watch = watchFeed(review, 'odd', ...address);
          stops.push(watch.stop);
          review();
        });

      await Promise.all(prices.map(passed));
      for (const stop of stops) stop();
    },
  };
}

function foldingRun(folder: Folder, { probes, shown, expected }: Plan): Run {
  let finished: Promise<void> = Promise.resolve();

  return {
    async prepare() {
      await folder.start(probes);
      await folder.until(probes, ({ availability }) => availability !== 'stale');
      finished = folder.until(shown, ({ price }, place) => place > 0 || price === LAST_PRICE);
    },
    finish: () => finished,
    async check() {
      let wrong = 0;
      await folder.until(
        expected.map(([address]) => address),
        ({ price }, place) => {
          wrong += Number(price !== expected[place]?.[1]);
          return true;
        },
      );
      if (wrong > 0) throw new Error(`${wrong} of ${expected.length} prices are wrong after the flood.`);
    },
  };
}

function decodingRun({ changes }: Plan, isBare: boolean): Run {
  const api = wrap<DecodeOnlyApi>(new Worker('/decode-only-worker.js', { type: 'module' }));

  return {
    prepare: async () => void (await (isBare ? api.listen(hubUrl) : api.connect(hubUrl))),
    finish: async () => void (await api.countChanges()),
    async check() {
      const counted = await api.countChanges();
      if (!isBare && counted !== changes) throw new Error(`Decoded ${counted} of ${changes} changes.`);
    },
  };
}

function createRun(contender: Contender, plan: Plan): Run {
  if (contender === 'socket' || contender === 'decode-only') return decodingRun(plan, contender === 'socket');

  return foldingRun(contender === 'baseline' ? baseline() : pitchside(plan.workerScript), plan);
}

Object.assign(window, { createRun } satisfies Partial<IngestPage>);
