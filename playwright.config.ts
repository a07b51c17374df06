import { defineConfig } from 'playwright/test';
import { ensureChromium, QUIET_FLAGS } from './scripts/chromium.mjs';

/** Sweeps of every route, fault and game. They run in `npm run test:long`. */
const LONG = [
  'routes',
  'faults',
  'feed',
  'storage',
  'tabs',
  'transports',
  'other-origin',
  'diagnostics',
  'house-slots',
  'lost-replies',
  'house-frame',
  'war',
  'shared-tables',
  'house-games',
  'bet-types',
  'results',
  'multi-view',
  'browsing',
].map((name) => `**/${name}.spec.ts`);

export default defineConfig({
  testDir: 'tests/browser',
  projects: [
    { name: 'main', testIgnore: LONG },
    { name: 'long', testMatch: LONG },
  ],
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: ensureChromium(), args: QUIET_FLAGS },
  },
});
