// Installs Pitchside as an operator would. It needs git and the npm registry.

import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { LANGUAGES } from '#contract/languages.ts';
import { Player } from '#tests/support/api-client-player.ts';

const SMALL = ['--port', '0', '--matches', '5', '--prematch', '5'];
const PROGRAM = `import { formatOdds, ratio } from 'pitchside/core';

export const shown: string = formatOdds(ratio(7, 2), 'american');
// @ts-expect-error The types must be real ones.
export const wrong = () => formatOdds('3.5', 'american');
`;

const scratch = await mkdtemp(join(tmpdir(), 'pitchside-package-'));
const repository = join(scratch, 'repository');
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local)/.test(name)),
  ),
  DATABASE_URL: '',
  REDIS_URL: '',
  npm_config_prefer_offline: 'true',
};

async function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout;
}

/** A repository of the working tree, so that what is not yet committed is tested too. */
beforeAll(async () => {
  const files = await run('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0').filter(existsSync)) await cp(file, join(repository, file));

  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  for (const args of [['init'], ['add', '.'], [...author, 'commit', '-m', 'Snapshot']])
    await run(repository, 'git', ...args);
});
afterAll(() => rm(scratch, { recursive: true, force: true }));

/** Gives the site's address and all that was printed until then. The server ends with the test. */
async function serve(
  cwd: string,
  program: string,
  ...args: string[]
): Promise<{ url: string; printed: string }> {
  const child = spawn(program, [...args, ...SMALL], { cwd, env });
  const closed = once(child, 'close');
  onTestFinished(async () => void (await Promise.all([closed, child.kill()])));

  let printed = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (printed += text));
  await expect.poll(() => printed.includes('is running at') || child.exitCode !== null).toBe(true);
  expect(printed).toContain('is running at');

  return { url: /running at (\S+)/.exec(printed)?.[1] ?? '', printed };
}

async function checkSite(url: string): Promise<void> {
  async function read(path: string, type: string): Promise<string> {
    const response = await fetch(new URL(path, url));
    expect([path, response.status, response.headers.get('content-type')]).toEqual([
      path,
      200,
      expect.stringContaining(type),
    ]);
    return response.text();
  }

  for (const page of ['/', '/games/index.html']) {
    const scripts = [...(await read(page, 'html')).matchAll(/"([^"]*assets\/[^"]+\.js)"/g)];
    expect(scripts.length).toBeGreaterThan(0);
    for (const [, path = ''] of scripts) await read(new URL(path, url + page).href, 'javascript');
  }
  for (const { code } of LANGUAGES) await read(`/locales/${code}/shell.json`, 'json');

  const player = await Player.signIn(url);
  expect(await player.balance()).toBe('1000.00');
  expect((await player.call('GET /api/feed/live')).Matches.length).toBeGreaterThan(0);
}

async function checkInstall(name: string, specifier: string): Promise<void> {
  const folder = join(scratch, name);
  await mkdir(folder);
  await writeFile(join(folder, 'package.json'), '{"type":"module"}');
  await run(folder, 'npm', 'install', '--engine-strict', '--no-audit', '--no-fund', specifier);

  const installed = join(folder, 'node_modules/pitchside');
  expect((await readdir(installed)).sort()).toEqual(['LICENSE', 'README.md', 'dist', 'package.json']);
  const shipped = await readdir(installed, { recursive: true });
  expect(shipped.filter((file) => /\.(test\.|map$|scss$|tsx$|sources$)|(?<!\.d)\.ts$/.test(file))).toEqual(
    [],
  );
  for (const file of await readdir('content', { recursive: true }))
    expect(shipped).toContain(join('dist/content', file));
  for (const tool of ['esbuild', 'react', 'typescript', 'vitest'])
    expect([tool, existsSync(join(folder, 'node_modules', tool))]).toEqual([tool, false]);

  const pitchside = (...args: string[]) => run(folder, 'npx', '--no-install', 'pitchside', ...args);
  expect(await pitchside('--version')).toBe(
    `${JSON.parse(await readFile('package.json', 'utf8')).version}\n`,
  );
  const commands = [...(await pitchside('--help')).matchAll(/^ {2}(\w+) /gm)].map(
    ([, command = '']) => command,
  );
  expect(commands).toEqual(expect.arrayContaining(['serve', 'user', 'backup', 'restore', 'audit']));
  // Each loads its code, and so finds any library that it lacks.
  for (const command of commands)
    expect(await pitchside(command, '--help')).toContain(`pitchside ${command}`);

  await writeFile(join(folder, 'program.ts'), PROGRAM);
  const tsc = resolve('node_modules/typescript/bin/tsc');
  await run(folder, process.execPath, tsc, '--strict', '--module', 'nodenext', 'program.ts');
  const print = "import('./program.js').then(({ shown }) => console.log(shown))";
  expect(await run(folder, process.execPath, '-e', print)).toBe('+250\n');

  await checkSite((await serve(folder, 'npx', '--no-install', 'pitchside', 'serve')).url);
}

test('npm start on a fresh clone installs once and builds once', async () => {
  const { url, printed } = await serve(repository, 'npm', 'start', '--');

  expect(printed.match(/Installing dependencies|Built\./g)).toEqual(['Installing dependencies', 'Built.']);
  await checkSite(url);
});

test('the tarball of npm pack installs and runs', async () => {
  const tarball = (await run(repository, 'npm', 'pack', '--silent', '--pack-destination', scratch)).trim();

  await checkInstall('from-tarball', join(scratch, tarball));
});

test('a git URL installs and runs', () => checkInstall('from-git', `git+${pathToFileURL(repository)}`));
