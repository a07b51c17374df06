import { readdirSync } from 'node:fs';
import { type Browser, chromium } from 'playwright';
import { type MockGame, MockProvider } from '#tests/support/mock-provider.ts';
import type { BrowserSetup } from '../browser/browser.ts';
import { type Figure, figure, figureOf } from '../figure.ts';
import { withLongestTask } from '../screens/longest-task.ts';
import { withServedSite } from '../screens/served-site.ts';
import { type GridScroll, scrollGrid, timeKeystrokes } from './probes.ts';

const [FEW, MANY] = [50, 5000];
const SCROLL_MS = 5000;
const SEARCHES = ['golden tiger', 'ÉTOILE', 'netent 4', 'zzzz'];
const WORDS = ['Golden', 'Tiger', 'Étoile', 'Lucky', 'Harbor', 'Wild', 'Crown'];
const MAKERS = ['netent', 'hacksaw', 'bgaming', 'pgsoft'];

interface Measured {
  readonly scrolls: readonly (GridScroll & { readonly longestTaskMs: number })[];
  readonly keystrokesMs: readonly number[];
}

/** The built casino's grid with a very large catalogue, against a small one. */
export async function benchLobby(setup: BrowserSetup, rounds: number): Promise<Figure[]> {
  const browser = await chromium.launch({ executablePath: setup.chromium, args: [...setup.chromiumFlags] });

  try {
    const few = figuresOf(FEW, await measure(browser, FEW, rounds));
    const many = figuresOf(MANY, await measure(browser, MANY, rounds));
    const share = many.frames.median / few.frames.median;

    return [
      ...Object.values(few),
      ...Object.values(many),
      figure(`Lobby: frames at ${MANY} games against ${FEW}`, '×', [share], { atLeast: 0.8 }),
    ];
  } finally {
    await browser.close();
  }
}

function figuresOf(
  size: number,
  { scrolls, keystrokesMs }: Measured,
): Record<'frames' | 'task' | 'tiles' | 'search', Figure> {
  const name = (what: string): string => `Lobby of ${size}: ${what}`;

  return {
    frames: figureOf(name('frames while scrolling'), 'a second', scrolls, (run) => run.framesPerSecond),
    task: figureOf(name('longest task while scrolling, CPU'), 'ms', scrolls, (run) => run.longestTaskMs, {
      atMost: 50,
    }),
    tiles: figureOf(name('most mounted'), 'tiles', scrolls, (run) => run.mostTiles, { atMost: 80 }),
    search: figure(name('a search keystroke, to layout'), 'ms', keystrokesMs, { atMost: 50 }),
  };
}

async function measure(browser: Browser, size: number, rounds: number): Promise<Measured> {
  const provider = await new MockProvider('softswiss').start();
  const closed = { house: { currencies: ['EUR', 'USD'] } };
  const config = { casino: { providers: { softswiss: provider.settings }, sandbox: false, closed } };

  try {
    return await withServedSite(
      { live: 1, prematch: 1 },
      async (url) => {
        provider.games = madeUpGames(size, url);
        const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
        await page.goto(`${url}/en/casino/all`);
        await page.getByText(`${size.toLocaleString('en-US')} games`, { exact: true }).waitFor();
        await page.waitForTimeout(2000);

        const scrolls = [];
        while (scrolls.length < rounds)
          scrolls.push(await withLongestTask(page, () => page.evaluate(scrollGrid, SCROLL_MS)));
        if (scrolls.some(({ tilesSeen }) => tilesSeen < Math.min(size, 200)))
          throw new Error(`Scrolling ${size} games showed hardly any.`);

        const keystrokesMs = await page.evaluate(timeKeystrokes, SEARCHES);
        await page.close();
        return { scrolls, keystrokesMs };
      },
      config,
    );
  } finally {
    await provider.stop();
  }
}

/** They share the house games' pictures, so the run measures the grid and not the fetching of thousands of files. */
function madeUpGames(size: number, siteUrl: string): MockGame[] {
  const pictures = readdirSync('public/games/art');
  const pick = (choices: readonly string[], place: number): string =>
    choices[Math.floor(place) % choices.length] ?? '';

  return Array.from({ length: size }, (_, place) => ({
    identifier: `game-${place}`,
    title: `${pick(WORDS, place)} ${pick(WORDS, place / WORDS.length)} ${place}`,
    provider: pick(MAKERS, place),
    categories: ['slots'],
    imageUrl: `${siteUrl}/games/art/${pick(pictures, place / MAKERS.length)}`,
  }));
}
