import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** The server finds its content and texts from where its source files are. */
export const ownAddresses = {
  name: 'own-addresses',
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replaceAll('import.meta.url', JSON.stringify(pathToFileURL(path))),
      loader: 'ts',
    })),
};

/** Bundles a TypeScript module of this repository so that Node can run it, and gives the bundle's path. */
export async function bundle(entry) {
  const outfile = join(ROOT, 'node_modules/.cache/pitchside/bundles', `${basename(entry, '.ts')}.mjs`);

  await build({
    entryPoints: [join(ROOT, entry)],
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
    plugins: [ownAddresses],
  });
  return outfile;
}

export async function importTypeScript(entry) {
  return import(pathToFileURL(await bundle(entry)).href);
}
