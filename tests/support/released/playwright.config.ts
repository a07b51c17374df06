import { defineConfig } from 'playwright/test';
import ordinary from '../../../playwright.config.ts';

export default defineConfig({
  ...ordinary,
  projects: [{}],
  testDir: '.',
  timeout: 900_000,
  expect: { timeout: 90_000 },
  use: { ...ordinary.use, actionTimeout: 90_000 },
  outputDir: '../../../test-results',
});
