import { defineConfig } from 'playwright/test';
import { ensureChromium, QUIET_FLAGS } from './scripts/chromium.mjs';

export default defineConfig({
  testDir: 'tests/browser',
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
