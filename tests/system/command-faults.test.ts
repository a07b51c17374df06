import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, expect, test } from 'vitest';
import { ENGINES } from '#tests/support/postgres.ts';
import { at, define, recordingFolder, recordingText } from '#tests/support/recording.ts';
import { makeStorage, type Storage, spawnServe } from './command.ts';

const files = recordingFolder();
afterAll(() => files.remove());

const UNUSED: Storage = { folder: join(files.path, 'data'), databaseUrl: '' };
const RECORDING = [at(0, define())];
const feed = (file: string) => ['--feed', `betfair:${file}`];
const config = (text: string) => ['--config', files.write([text])];

async function expectOneLine(storage: Storage, flags: string[], words: string): Promise<void> {
  const { exitCode, stderr } = await spawnServe(storage, ...flags).ended;

  expect(stderr).toMatch(/^pitchside: [^\n]+\n$/);
  expect(stderr).toContain(words);
  expect(exitCode).toBe(1);
}

test.each([
  ['a missing recording', feed(join(files.path, 'absent')), 'absent'],
  ['a file that is no recording', feed(files.write(['Date,HomeTeam'])), 'is not a Betfair stream recording'],
  ['a truncated gzip', feed(files.write(gzipSync(recordingText(RECORDING)).subarray(0, -20))), 'gzip'],
  ['a file that is no log', ['--feed', `log:${files.write(RECORDING)}`], 'is not a feed log'],
  ['an unknown flag', ['--colour'], '--colour'],
  ['a bad value', ['--port', 'eighty'], '--port takes a whole number'],
  ['a size that is not a number', ['--prematch', '2k'], '--prematch takes a whole number from 0 to'],
  ['a configuration that is not JSON', config('{ demo: true }'), 'as JSON'],
  ['a misspelt setting', config('{"rules":{"roundng":"down"}}'), 'roundng'],
  ['a data folder that is a file', ['--data', files.write(['text'])], 'as the data folder'],
])('%s gives one line and a failing exit', (_fault, flags, words) => expectOneLine(UNUSED, flags, words));

test.each(ENGINES)(
  'a running server keeps its port and its %s database, and stops cleanly',
  async (engine) => {
    const storage = await makeStorage(engine);
    const server = spawnServe(storage, '--matches', '2');
    const url = await server.address();

    await expectOneLine(UNUSED, ['--port', new URL(url).port], 'is already in use');
    await expectOneLine(storage, [], 'is in use by another Pitchside server');

    expect(await (await fetch(`${url}/en/live`)).text()).toContain('<html');
    expect(await server.kill('SIGTERM')).toEqual({ exitCode: 0, stderr: '' });
  },
);
