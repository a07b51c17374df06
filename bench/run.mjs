// Bundles the benchmarks, which are TypeScript, and runs them.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { browserOptions } from '../scripts/build/site.mjs';
import { ensureChromium, QUIET_FLAGS } from '../scripts/chromium.mjs';

const folder = resolve('node_modules/.cache/pitchside/bench');

await build({
  ...browserOptions(false),
  entryPoints: ['bench/ingest/page.ts', 'bench/ingest/decode-only-worker.ts'],
  outdir: folder,
  write: true,
});
await build({
  entryPoints: ['bench/main.ts'],
  outfile: `${folder}/main.mjs`,
  bundle: true,
  format: 'esm',
  platform: 'node',
  packages: 'external',
});

const { main } = await import(pathToFileURL(`${folder}/main.mjs`).href);
process.exitCode = await main(process.argv.slice(2), {
  bundleFolder: folder,
  chromium: ensureChromium(),
  chromiumFlags: QUIET_FLAGS,
});
