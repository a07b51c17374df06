import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import { firstLoad } from './budget.mjs';
import { oneFirstChunk } from './one-first-chunk.mjs';
import { sassPlugin } from './sass-plugin.mjs';

const ENTRY = 'src/games/main.tsx';

/** Builds the house games' frame into `folder`. It shares no file with the site, and each game is a chunk. */
export async function buildGames(folder, browserOptions, emit) {
  const { metafile, outputFiles } = await build({
    ...browserOptions,
    entryPoints: [ENTRY],
    outdir: join(folder, 'assets'),
    entryNames: 'frame-[hash]',
    chunkNames: '[name]-[hash]',
    splitting: true,
    metafile: true,
    plugins: [sassPlugin(), oneFirstChunk(ENTRY)],
  });

  const entry = Object.keys(metafile.outputs).find((path) => metafile.outputs[path].entryPoint === ENTRY);
  const [script, ...chunks] = firstLoad(metafile.outputs, entry).map((path) => basename(path));
  // esbuild puts the rules of every chunk in the entry's stylesheet.
  const stylesheet = basename(metafile.outputs[entry].cssBundle);
  const tags = [
    `<link rel="stylesheet" href="assets/${stylesheet}">`,
    `<script type="module" src="assets/${script}"></script>`,
    ...chunks.map((chunk) => `<link rel="modulepreload" href="assets/${chunk}">`),
  ];

  await mkdir(join(folder, 'assets'), { recursive: true });
  for (const { path, contents } of outputFiles) {
    if (!path.includes('.css') || basename(path) === stylesheet) await emit(path, contents);
  }

  const html = await readFile('src/games/index.html', 'utf8');
  await writeFile(
    join(folder, 'index.html'),
    html.replace('<!-- assets -->', () => tags.join('\n    ')),
  );
}
