import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const FOLDER = join(ROOT, 'node_modules/.cache/pitchside/simulation');

/** Bundles the feed's simulation, which is TypeScript. A mutation changes one text of one file, in the bundle only. */
export async function loadSimulation(name = 'simulate', mutation) {
  const outfile = join(FOLDER, `${name}.mjs`);
  mkdirSync(FOLDER, { recursive: true });

  await build({
    entryPoints: [join(ROOT, 'tests/support/simulation/simulate.ts')],
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
    plugins: mutation ? [mutating(mutation)] : [],
  });
  return (await import(pathToFileURL(outfile).href)).simulate;
}

function mutating({ file, text, replacement }) {
  const path = join(ROOT, file);
  const source = readFileSync(path, 'utf8');
  if (source.split(text).length !== 2) throw new Error(`"${text}" must occur once in ${file}.`);
  const mutant = { contents: source.replace(text, replacement), loader: 'ts' };

  return {
    name: 'mutation',
    setup: (bundler) =>
      bundler.onLoad({ filter: /\.ts$/ }, (loaded) => (loaded.path === path ? mutant : undefined)),
  };
}
