// node build.mjs                 builds the site, the command and pitchside/core into dist
// node build.mjs --if-changed    the same, unless dist was built from these very sources
// node build.mjs --watch [...]   rebuilds on change and serves; other arguments go to `serve`
import { createHash } from 'node:crypto';
import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

const STAMP = 'dist/.sources';
const flags = process.argv.slice(2);

async function hashSources() {
  const files = ['build.mjs', 'package.json', 'package-lock.json', 'tsconfig.json'];
  for (const folder of ['src', 'worker', 'server', 'public', 'content', 'scripts/build']) {
    const entries = await readdir(folder, { recursive: true, withFileTypes: true });
    files.push(
      ...entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name)),
    );
  }

  const hash = createHash('sha256');
  for (const file of files.filter((name) => !name.endsWith('.test.ts')).sort()) {
    hash.update(file).update(await readFile(file));
  }
  return hash.digest('hex');
}

async function buildAll() {
  const sources = await hashSources();
  if (flags.includes('--if-changed') && sources === (await readFile(STAMP, 'utf8').catch(() => ''))) return;

  const { buildSite } = await import('./scripts/build/site.mjs');
  const { buildCommand, buildConfigSchema, buildCore } = await import('./scripts/build/backend.mjs');

  await rm(STAMP, { force: true });
  await buildCommand();
  await buildConfigSchema();
  await buildCore();
  const weights = await buildSite({ isDevelopment: false });
  await writeFile(STAMP, sources);
  console.error(`Built. Up to the first live price: ${weights.join(', ')}.`);
}

if (flags.includes('--watch')) {
  const { watchAndServe } = await import('./scripts/build/watch.mjs');
  await rm(STAMP, { force: true });
  watchAndServe(flags.filter((flag) => flag !== '--watch'));
} else {
  await buildAll().catch((error) => {
    console.error(error.message);
    process.exitCode = 1;
  });
}
