import { defineConfig } from 'playwright/test';
import { ensureChromium, QUIET_FLAGS } from './scripts/chromium.mjs';

/** The main journeys. The other files run in `npm run test:long`, which keeps `npm test` short. */
const JOURNEYS = ['first-bet', 'cashier', 'german', 'casino-play'].map((name) => `**/${name}.spec.ts`);

export default defineConfig({
  testDir: 'tests/browser',
  projects: [
    { name: 'main', testMatch: JOURNEYS },
    { name: 'long', testIgnore: JOURNEYS },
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
