// Bundles the benchmarks, which are TypeScript, and the baseline's build of the site, and runs them.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { browserOptions, buildSite } from '../scripts/build/site.mjs';
import { ownAddresses } from '../scripts/bundle.mjs';
import { ensureChromium, QUIET_FLAGS } from '../scripts/chromium.mjs';

const folder = resolve('node_modules/.cache/pitchside/bench');

const reduxFeed = {
  name: 'redux-feed',
  setup(builder) {
    builder.onResolve({ filter: /\/feed\.ts$/ }, ({ path, resolveDir }) => {
      const isFeed =
        resolve(resolveDir, path.replace('#client', resolve('src/client'))) ===
        resolve('src/client/feed/feed.ts');
      return isFeed ? { path: resolve('bench/baseline/feed.ts') } : undefined;
    });
  },
};

await Promise.all([
  buildSite({ isDevelopment: false, variant: { folder: `${folder}/baseline`, plugin: reduxFeed } }),
  build({
    ...browserOptions(false),
    entryPoints: ['bench/ingest/page.ts', 'bench/ingest/decode-only-worker.ts'],
    outdir: folder,
    write: true,
  }),
  build({
    entryPoints: { main: 'bench/main.ts', 'stage-process': 'bench/load/stage-process.ts' },
    outdir: folder,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
    plugins: [ownAddresses],
  }),
]);

const { main } = await import(pathToFileURL(`${folder}/main.mjs`).href);
process.exitCode = await main(process.argv.slice(2), {
  bundleFolder: folder,
  chromium: ensureChromium(),
  chromiumFlags: QUIET_FLAGS,
});
