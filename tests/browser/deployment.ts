import { cp, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright/test';
import { test as base } from './fixtures.ts';
import { Site } from './site.ts';

interface Fixtures {
  /** Replaces the served build with one whose every asset has another name, as after a change to shared code. */
  deploy(): Promise<void>;
  /** Like `site`, but it may log errors. */
  tab: Site;
  logged: string[];
}

export const test = base.extend<Fixtures>({
  async deploy({ server }, use) {
    const folder = await mkdtemp(join(tmpdir(), 'pitchside-deploy-'));
    await cp('dist/site', folder, { recursive: true, filter: (file) => !/\.(gz|br)$/.test(file) });
    await server.restart({ siteFolder: folder });

    await use(() => renameBuild(folder));
    await rm(folder, { recursive: true });
  },

  async logged({ context }, use) {
    const logged: string[] = [];
    context.on('console', (message) => logged.push(message.text()));
    await use(logged);
  },

  async tab({ page, context, server, logged: _ }, use) {
    await context.addInitScript(noteLongTimers);
    await use(new Site(page, server.url));
    await context.close();
  },
});

async function renameBuild(folder: string): Promise<void> {
  const rename = (text: string): string => text.replace(/(\/assets\/[\w-]+)(\.(js|css))/g, '$1N$2');
  const { data } = JSON.parse(await readFile(join(folder, 'version.json'), 'utf8'));

  for (const name of await readdir(join(folder, 'assets'))) {
    const path = `/assets/${name}`;
    await writeFile(join(folder, rename(path)), rename(await readFile(join(folder, path), 'utf8')));
    await rm(join(folder, path));
  }
  for (const file of ['index.html', 'version.json'].map((name) => join(folder, name)))
    await writeFile(file, rename(await readFile(file, 'utf8')).replace(data, `${data}n`));
}

/** Fires the page's timers of exactly this length. A faked clock would also end the feed's lease. */
export function elapse(page: Page, ms: number): Promise<void> {
  return page.evaluate(`dispatchEvent(new Event('elapse ${ms}'))`);
}

function noteLongTimers(): void {
  for (const name of ['setTimeout', 'setInterval'] as const) {
    const real = window[name].bind(window) as (run: () => void, ms: number) => number;
    const noting = (run: () => void, ms: number): number => {
      if (ms >= 120_000) addEventListener(`elapse ${ms}`, () => run());
      return real(run, ms);
    };
    Object.assign(window, { [name]: noting });
  }
}
