import { defineConfig } from 'playwright/test';
import ordinary from '../../playwright.config.ts';

export default defineConfig({
  ...ordinary,
  projects: [{}],
  testDir: '.',
  testMatch: '*.spec.ts',
  outputDir: '../../test-results',
  globalSetup: './build-hub.ts',
});
