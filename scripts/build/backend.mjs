import { execFileSync } from 'node:child_process';
import { cp, readdir, rm, writeFile } from 'node:fs/promises';
import { build } from 'esbuild';

/** Builds the `pitchside` command into dist. */
export async function buildCommand() {
  const earlier = await readdir('dist').catch(() => []);
  for (const name of earlier.filter((file) => file.endsWith('.js'))) await rm(`dist/${name}`);

  await build({
    entryPoints: { cli: 'server/cli/main.ts' },
    outdir: 'dist',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20.19',
    packages: 'external',
  });

  await rm('dist/content', { recursive: true, force: true });
  await cp('content', 'dist/content', { recursive: true });
}

/** The command's own schema, for an operator's editor. */
export async function buildConfigSchema() {
  await writeFile(
    'dist/config.schema.json',
    execFileSync(process.execPath, ['dist/cli.js', 'config', '--schema']),
  );
}

/** Builds `pitchside/core`, with its types. */
export async function buildCore() {
  await rm('dist/core', { recursive: true, force: true });
  await build({
    entryPoints: ['src/core/index.ts'],
    outdir: 'dist/core',
    bundle: true,
    format: 'esm',
    target: 'es2022',
  });
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'src/core'], { stdio: 'inherit' });
}
