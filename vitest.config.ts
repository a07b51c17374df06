import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,worker,server}/**/*.test.ts', 'tests/system/**/*.test.ts'],
    setupFiles: ['tests/support/seed-properties.ts'],
    // The default leaves a core idle, which on two cores doubles the time.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000, interval: 20 } },
  },
});
