import { chromium, type Page } from 'playwright';
import type { BrowserSetup } from '../browser/browser.ts';
import { type Figure, figure } from '../figure.ts';
import { withLongestTask } from './longest-task.ts';
import { type SearchTimes, scrollFor, timeSearches, watchFor } from './probes.ts';
import { withServedSite } from './served-site.ts';

const SIZE = { live: 1000, prematch: 20_000 };
const SCROLL_MS = 5000;
const STILL_SECONDS = 10;
const SEARCHES = ['munchen', 'real madrid', 'league', 'soccer', 'ÉCHELON', 'zzzz'];

const LISTS = [
  ['live', '/live', {}],
  ['upcoming', '/sport', {}],
  ['upcoming by time', '/sport', { sorting: 'time' }],
] as const;

/** The built site on a very large programme: scrolling, searching, and standing still while prices move. */
export function benchScreens(setup: BrowserSetup, rounds: number): Promise<Figure[]> {
  return withServedSite(SIZE, async (url) => {
    const browser = await chromium.launch({ executablePath: setup.chromium, args: [...setup.chromiumFlags] });

    try {
      const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
      await page.goto(`${url}/en/sport`);
      await page.waitForFunction((rows) => document.body.scrollHeight > rows * 64, SIZE.prematch * 0.8, {
        timeout: 120_000,
      });
      // An inspector slows the worker while the catalogue arrives, and storage writes it for a while.
      await page.waitForTimeout(10_000);

      return [
        ...(await scrolling(page, rounds)),
        ...(await stillness(page, rounds)),
        ...(await searching(page)),
      ];
    } finally {
      await browser.close();
    }
  });
}

/** Without a reload, which would fetch the catalogue again. */
async function show(page: Page, path: string, settings: object): Promise<void> {
  await page.evaluate(
    ([path, settings]) => {
      const key = 'pitchside.settings.v1';
      localStorage.setItem(key, JSON.stringify(settings));
      window.dispatchEvent(new StorageEvent('storage', { key }));
      history.pushState(null, '', `/en${path}`);
      window.scrollTo(0, 0);
    },
    [path, settings] as const,
  );
  await page.locator('main [data-odd-id][aria-disabled="false"]').first().waitFor();
  await page.waitForTimeout(1000);
}

async function scrolling(page: Page, rounds: number): Promise<Figure[]> {
  const figures: Figure[] = [];

  for (const [name, path, settings] of LISTS) {
    await show(page, path, settings);
    const runs = [];
    while (runs.length < rounds)
      runs.push(await withLongestTask(page, () => page.evaluate(scrollFor, SCROLL_MS)));
    if (runs.some(({ rowsSeen }) => rowsSeen < 100))
      throw new Error(`Scrolling ${name} showed hardly any rows.`);

    figures.push(
      figure(
        `Scrolling ${name}: longest task, CPU`,
        'ms',
        runs.map((run) => run.longestTaskMs),
        { atMost: 50 },
      ),
      figure(
        `Scrolling ${name}: long tasks, wall`,
        'in 5 s',
        runs.map((run) => run.longTasks),
      ),
      figure(
        `Scrolling ${name}: frames`,
        'a second',
        runs.map((run) => run.framesPerSecond),
      ),
    );
  }
  return figures;
}

async function stillness(page: Page, rounds: number): Promise<Figure[]> {
  await show(page, '/live', {});
  const runs = [];
  while (runs.length < rounds) runs.push(await page.evaluate(watchFor, STILL_SECONDS));

  return [
    figure(
      'Live list: price changes shown',
      'in 10 s',
      runs.map((run) => run.priceChanges),
      { atLeast: 50 },
    ),
    figure(
      'Live list: layout shift',
      'in 10 s',
      runs.map((run) => run.shift),
      { atMost: 0 },
    ),
  ];
}

async function searching(page: Page): Promise<Figure[]> {
  await show(page, '/sport', {});
  const [worker] = page.workers();
  if (!worker) throw new Error('The page has no worker.');
  await worker.evaluate(timeSearches);

  for (const text of SEARCHES) {
    await page.getByRole('searchbox').clear();
    await page.getByRole('searchbox').pressSequentially(text, { delay: 250 });
  }

  const times = await worker.evaluate(() => (self as unknown as SearchTimes).searchTimesMs);
  return [figure('Search: a keystroke in the worker', 'ms', times, { atMost: 10 })];
}
