import { resolve } from 'node:path';
import { test as base, expect } from 'playwright/test';
import type { Settings } from '#server/config.ts';
import type { FeedSource } from '#server/sources/source.ts';
import type { Player } from '#tests/support/api-client-player.ts';
import { ScriptedSource } from '#tests/support/scripted-source.ts';
import { startTestServer, type TestServer } from '#tests/support/test-server.ts';
import { openReusedDatabase, type ReusedDatabase } from '#tests/support/test-server-database.ts';
import { Site } from './site.ts';

interface Fixtures {
  config: Settings;
  /** Off by default, since the requests that it makes pass by `page.route`. */
  hasServiceWorker: boolean;
  feed: ScriptedSource;
  /** Further sources, made when the server starts. */
  otherSources: { open(): Promise<FeedSource[]> };
  server: TestServer;
  /** A new account with 1,000.00 EUR and a free bet of 5.00, signed in in the browser. */
  player: Player;
  site: Site;
}

export const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };

/** Each test has its own server and an empty database, and ends with no page error, no breach of the content policy and a ledger that balances. */
export const test = base.extend<Fixtures, { reused: ReusedDatabase }>({
  reused: [
    async ({ browserName: _ }, use) => {
      const reused = await openReusedDatabase();
      await use(reused);
      await reused.dispose();
    },
    { scope: 'worker' },
  ],

  config: [{ trader: { answerMs: 0 } }, { option: true }],
  hasServiceWorker: [false, { option: true }],
  otherSources: [{ open: async () => [] }, { option: true }],

  async context({ context, hasServiceWorker }, use) {
    // Playwright's own switch throws inside a sandboxed frame.
    if (!hasServiceWorker) await context.addInitScript('delete Navigator.prototype.serviceWorker');

    const violations: string[] = [];
    context.on('console', (message) => {
      if (/Content Security Policy/i.test(message.text())) violations.push(message.text());
    });

    await use(context);
    expect(violations).toEqual([]);
  },

  feed: async ({ config: _ }, use) => use(new ScriptedSource()),

  async server({ feed, otherSources, config, reused }, use) {
    const sources = [feed, ...(await otherSources.open())];
    const server = await startTestServer({ sources, config, reused, siteFolder: resolve('dist/site') });
    await use(server);

    const faults = [...server.errors, ...(await server.audit())];
    await server.stop();
    expect(faults).toEqual([]);
  },

  async player({ server, context }, use) {
    const player = await server.addPlayer({ freeBet: '5' });
    const [name = '', value = ''] = player.cookie.split('=');
    await context.addCookies([{ name, value, url: server.url }]);
    await use(player);
  },

  async site({ page, context, server }, use) {
    const errors: string[] = [];
    context.on('weberror', (error) => errors.push(String(error.error().stack)));
    context.on('console', (message) => {
      // The browser itself logs each refusal and each cut connection.
      const isNetwork = /^(Failed to load resource|WebSocket connection)/.test(message.text());
      if (message.type() === 'error' && !isNetwork) errors.push(message.text());
    });

    await use(new Site(page, server.url));
    await context.close();
    expect(errors).toEqual([]);
  },
});

export { expect };
