import { setTimeout as sleep } from 'node:timers/promises';
import { DESKTOP, type Tab } from '../browser/tab.ts';
import { type Figure, figure } from '../figure.ts';
import { withStage } from '../load/stage.ts';
import { quantile } from '../rounds.ts';
import type { Setting } from '../setting.ts';
import { withSite } from './play.ts';
import { hasLivePrices } from './probes.ts';

const MINUTES = 20;
const SAMPLES_PER_MINUTE = 2;
const MOVES_PER_SAMPLE = 6;
/** All 1,000 matches are replaced every four minutes or so. */
const PACE = { changesPerSecond: 8000, matchesPerSecond: 4 };
/** The last quarter against the second: the first goes on compiling code and filling caches. */
const FLAT = { atMost: 1.1 };

/** Matches come and go while a player scrolls and opens them. Neither memory nor storage may grow. */
export function benchSoak({ browser, templates, isQuick }: Setting): Promise<Figure[]> {
  return withStage(browser.bundleFolder, templates, (venue) =>
    withSite({ browser, contender: 'Pitchside', screen: DESKTOP }, venue, async (tab, origin) => {
      await venue.stage.setPace(PACE);
      await tab.go(`${origin}/en/live`);
      const series = {
        heap: [] as number[],
        'stored data': [] as number[],
        'storage on disk': [] as number[],
      };

      while (series.heap.length < (isQuick ? 2 : MINUTES) * SAMPLES_PER_MINUTE) {
        await browse(tab, series.heap.length);
        series.heap.push(await tab.heapMegabytes('collected'));
        series['stored data'].push((await tab.run(storedLength)) / 1e6);
        series['storage on disk'].push(
          (await tab.run(async () => (await navigator.storage.estimate()).usage ?? 0)) / 1e6,
        );
      }

      return Object.entries(series).flatMap(([name, samples]) => {
        const quarter = (place: number): number =>
          quantile(samples.slice((place * samples.length) / 4, ((place + 1) * samples.length) / 4), 0.5);

        return [
          figure(`Soak: ${name}`, 'MB', samples),
          figure(`Soak: ${name}, growth`, '×', [quarter(3) / quarter(1)], FLAT),
        ];
      });
    }),
  );
}

/** Always ends on the list, so that samples are alike. */
async function browse(tab: Tab, sample: number): Promise<void> {
  for (let move = 0; move < MOVES_PER_SAMPLE; move += 1) {
    await tab.until('live prices', hasLivePrices);
    // The golden ratio never comes back to the same place.
    const share = ((sample * MOVES_PER_SAMPLE + move) * 0.618) % 1;

    if (move === 1)
      await tab.run(() =>
        [...document.querySelectorAll<HTMLElement>('main [data-match-id] a')].at(-1)?.click(),
      );
    else await tab.run((to) => window.scrollTo(0, to * document.body.scrollHeight), share * 0.9);
    await sleep(60_000 / SAMPLES_PER_MINUTE / MOVES_PER_SAMPLE);
    if (move === 1) await tab.run(() => history.back());
  }
}

/** In the page: all that the feed's database holds, as JSON. */
async function storedLength(): Promise<number> {
  const resultOf = <Result>(request: IDBRequest<Result>): Promise<Result> =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });

  const database = await resultOf(indexedDB.open('pitchside-feed'));
  const tables = await Promise.all(
    [...database.objectStoreNames].map((name) =>
      resultOf(database.transaction(name).objectStore(name).getAll()),
    ),
  );
  database.close();
  return JSON.stringify(tables).length;
}
