import { defineConfig } from 'playwright/test';
import ordinary from '../../playwright.config.ts';

export default defineConfig(ordinary, {
  testDir: '.',
  testMatch: '*.spec.ts',
  outputDir: '../../test-results',
  globalSetup: './build-hub.ts',
});
