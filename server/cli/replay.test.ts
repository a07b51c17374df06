import { Writable } from 'node:stream';
import { afterAll, expect, test } from 'vitest';
import { UserError } from '#server/user-error.ts';
import { AWAY, at, DRAW, define, HOME, recordingFolder, settle, trade } from '#tests/support/recording.ts';
import { replay } from './replay.ts';

const folder = recordingFolder();
afterAll(folder.remove);

const opening = at(0, define(), trade({ [HOME]: 9, [AWAY]: 8.5 }));
const feed = `betfair:${folder.write([opening, '', 'damaged', at(2, settle(DRAW))])}`;

/** Takes each chunk a turn later, as a pipe does. */
function slowOutput(chunks: string[], error?: Error): Writable {
  return new Writable({
    write(chunk, _, done) {
      setImmediate(() => {
        chunks.push(String(chunk));
        done(error);
      });
    },
  });
}

async function run(...args: string[]) {
  const printed: string[] = [];
  const warned: string[] = [];
  const status = await replay(args, { stdout: slowOutput(printed), stderr: slowOutput(warned) });

  return { status, stdout: printed.join(''), stderr: warned.join('') };
}

test('prints the state after so many lines as JSON, and warns apart from it', async () => {
  const { status, stdout, stderr } = await run(feed, '--lines', '2', '--json');
  const odds = [
    { sourceId: '11', title: 'Harbour Town', price: '9.00', result: 'PENDING' },
    { sourceId: '12', title: 'Mill Lane', price: '8.50', result: 'PENDING' },
    { sourceId: '13', title: 'The Draw', price: null, result: 'PENDING' },
  ];
  // These prices are underround, which locks the market on the site but is not the file's status.
  const markets = [{ sourceId: '1.100', name: 'Match Odds', status: 'open', odds }];

  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toEqual({ matches: [{ name: 'Harbour Town v Mill Lane', markets }] });
  expect(stderr).toMatch(/^.*skipped line 3: .*\n$/);
});

test.each([
  [['--lines', '0', '--json'], '{"matches":[]}\n'],
  [['--lines', '1'], 'Match Odds: Mill Lane 8.50, Harbour Town 9.00\n'],
  [['--lines', '3'], 'Match Odds: The Draw won\n'],
  [[], 'Matches: 1. Markets: 1 (0 open, 0 suspended, 1 closed).\n'],
])('%j prints %j', async (args, text) => {
  expect((await run(feed, ...args)).stdout).toContain(text);
});

test.each([
  [[], 'betfair:FILE'],
  [['file.jsonl'], 'betfair:FILE'],
  [['betfair:a', 'betfair:b'], 'one recording'],
  [['betfair:a', '--lines', '1.5'], 'whole number'],
  [['betfair:a', '--lines', '-1'], '--lines'],
  [['betfair:a', '--line'], "Unknown option '--line'. See"],
])('%j is refused', async (args, message) => {
  await expect(run(...args)).rejects.toThrow(UserError);
  await expect(run(...args)).rejects.toThrow(message);
});

test('a reader that has left is no fault, but a full disk is', async () => {
  const failWith = (code: string) =>
    replay([feed], {
      stdout: slowOutput([], Object.assign(new Error(code), { code })),
      stderr: slowOutput([]),
    });

  expect(await failWith('EPIPE')).toBe(0);
  await expect(failWith('ENOSPC')).rejects.toThrow('Cannot write the output');
});
