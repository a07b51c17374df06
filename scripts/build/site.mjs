import { cp, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, join, relative } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { checkBudget, firstLoad } from './budget.mjs';
import { buildGames } from './games.mjs';
import { oneFirstChunk } from './one-first-chunk.mjs';
import { sassPlugin } from './sass-plugin.mjs';
import { splitStylesheet } from './stylesheets.mjs';
import { versionOf } from './version.mjs';

const PAGE_ENTRY = 'src/app/main.tsx';
const HEAD_ENTRY = 'src/app/head.ts';
const SERVICE_WORKER_ENTRY = 'worker/shell-cache/main.ts';
const WORKER_ENTRY = 'worker/main.ts';

export function browserOptions(isDevelopment) {
  return {
    bundle: true,
    format: 'esm',
    target: ['chrome110', 'safari16.4', 'firefox115'],
    minify: !isDevelopment,
    sourcemap: isDevelopment,
    charset: 'utf8',
    define: { 'process.env.NODE_ENV': JSON.stringify(isDevelopment ? 'development' : 'production') },
    write: false,
  };
}

/**
 * Builds the client as static files, and returns what each side weighs. A `variant` is another build of the page,
 * `{ folder, plugin }`, which starts no worker and is neither weighed nor compressed.
 */
export async function buildSite({ isDevelopment, variant }) {
  const folder = variant?.folder ?? 'dist/site';
  const isShipped = !isDevelopment && !variant;
  const shared = {
    ...browserOptions(isDevelopment),
    outdir: `${folder}/assets`,
    publicPath: '/assets',
    chunkNames: '[name]-[hash]',
    metafile: true,
  };
  const [serviceWorker, head, worker, page] = await Promise.all([
    build({ ...browserOptions(false), entryPoints: [SERVICE_WORKER_ENTRY], format: 'iife' }),
    build({ ...browserOptions(false), entryPoints: [HEAD_ENTRY], format: 'iife' }),
    build({ ...shared, entryPoints: [WORKER_ENTRY], entryNames: 'worker-[hash]' }),
    build({
      ...shared,
      entryPoints: [PAGE_ENTRY],
      entryNames: 'page-[hash]',
      splitting: true,
      legalComments: 'inline',
      plugins: [sassPlugin(), oneFirstChunk(PAGE_ENTRY), ...(variant ? [variant.plugin] : [])],
    }),
  ]);

  for (const file of page.outputFiles) if (file.path.endsWith('.js')) routeImports(file);

  const files = new Map(
    [...worker.outputFiles, ...page.outputFiles].map((file) => [basename(file.path), file]),
  );
  const contentOf = (path) => files.get(basename(path)).contents;

  const workerScript = outputOf(worker, WORKER_ENTRY);
  const pageScripts = firstLoad(page.metafile.outputs, outputOf(page, PAGE_ENTRY));
  const styles = splitStylesheet(
    new TextDecoder().decode(contentOf(page.metafile.outputs[pageScripts[0]].cssBundle)),
    new Set(pageScripts.flatMap((script) => Object.keys(page.metafile.outputs[script].inputs))),
  );
  const bareHtml = await renderHtml(
    pageScripts,
    styles,
    workerScript,
    variant ? '' : head.outputFiles[0].text,
  );
  const version = await versionOf(bareHtml);
  const html = bareHtml.replace('<meta name="version" content="', `$&${version}`);

  const weights = !isShipped
    ? []
    : [
        checkBudget('page', [html, styles.first.contents, ...pageScripts.map(contentOf)]),
        checkBudget('worker', [contentOf(workerScript)]),
      ];

  await rm(folder, { recursive: true, force: true });
  await mkdir(shared.outdir, { recursive: true });
  await cp('public', folder, { recursive: true });
  await cp('content/media', join(folder, 'media'), { recursive: true });

  const assets = [...files].filter(([name]) => !name.includes('.css'));
  // Operators edit this file, and a compressed copy would go on being served in its place.
  await writeFile(join(folder, 'index.html'), html);
  await writeFile(join(folder, 'service-worker.js'), serviceWorker.outputFiles[0].contents);
  for (const [, { path, contents }] of assets) await emit(relative('.', path), contents, isShipped);
  for (const { name, contents } of Object.values(styles))
    await emit(join(shared.outdir, name), contents, isShipped);
  if (!variant) {
    await buildGames(join(folder, 'games'), browserOptions(isDevelopment), (path, contents) =>
      emit(path, contents, isShipped),
    );
  }
  // Last, since it sends open tabs to fetch the rest.
  await writeFile(join(folder, 'version.json'), JSON.stringify({ data: version }));

  return weights;
}

/** Sends each `import()` through src/client/chunks.ts, which can time it out and try it again. */
function routeImports(file) {
  file.contents = Buffer.from(file.text.replaceAll('import("/assets/', 'importChunk("/assets/'));
}

function outputOf({ metafile }, entry) {
  return Object.keys(metafile.outputs).find((path) => metafile.outputs[path].entryPoint === entry);
}

async function renderHtml([entry, ...chunks], styles, workerScript, headScript) {
  const url = (path) => `/assets/${basename(path)}`;
  const tags = [
    `<meta id="feed-worker" name="feed-worker" content="${url(workerScript)}">`,
    // After a stylesheet it would wait for that to load.
    `<script>${headScript.trim()}</script>`,
    `<link rel="stylesheet" href="${url(styles.first.name)}">`,
    `<meta name="later-styles" content="${url(styles.later.name)}">`,
    `<meta name="casino-styles" content="${url(styles.casino.name)}">`,
    `<script type="module" src="${url(entry)}"></script>`,
    ...chunks.map((chunk) => `<link rel="modulepreload" href="${url(chunk)}">`),
  ];

  return (await readFile('public/index.html', 'utf8')).replace('<!-- assets -->', () => tags.join('\n    '));
}

async function emit(path, contents, isShipped) {
  await writeFile(path, contents);
  if (!isShipped) return;

  await writeFile(`${path}.gz`, gzipSync(contents, { level: 9 }));
  await writeFile(`${path}.br`, brotliCompressSync(contents));
}
