import { defineConfig } from 'vitest/config';

/** These replace globals, timers or modules. */
const MEDDLING = [
  'server/auth/passwords.test.ts',
  'server/hub/cadence.test.ts',
  'tests/system/{hub-worker,early-worker,feed-simulation}.test.ts',
];

/** Statistics and fault sweeps. They run in `npm run test:long`, which keeps `npm test` under ten minutes. */
const LONG = [
  'tests/system/{bus,election,cluster,chaos}.test.ts',
  'tests/system/{backup,command-production}.test.ts',
  'tests/system/{conform,fuzz,released-data}.test.ts',
  'src/core/games/video-poker-return.test.ts',
  'server/sources/simulator/{flat-betting,trading,restart,schedule,pacer}.test.ts',
  'tests/system/{feed.property,feed-simulation,command-faults,command-restart,routes}.test.ts',
];

export default defineConfig({
  test: {
    setupFiles: ['tests/support/seed-properties.ts'],
    // The default leaves a core idle, which on two cores doubles the time.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000, interval: 20 } },
    projects: [
      {
        extends: true,
        // These files share their process, and so their imports and an embedded database, which take seconds to start.
        test: {
          name: 'shared',
          include: ['{src/core,src/contract,src/feed,server,tests/system}/**/*.test.ts'],
          exclude: [...MEDDLING, ...LONG],
          isolate: false,
          globalSetup: ['tests/support/spare-database-folder.ts'],
        },
      },
      { extends: true, test: { name: 'long', include: LONG } },
      {
        extends: true,
        test: {
          name: 'isolated',
          include: ['{src/app,src/client,src/features,src/ui,src/widgets,worker}/**/*.test.ts', ...MEDDLING],
          exclude: LONG,
        },
      },
    ],
  },
});
