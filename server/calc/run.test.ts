import { Readable, Writable } from 'node:stream';
import { expect, test } from 'vitest';
import { calc } from '#server/cli/calc.ts';
import { UserError } from '#server/user-error.ts';
import { MAX_RECORD_LENGTH } from './records.ts';
import { runCalc } from './run.ts';

const SLIP = { type: 'single', stake: '10', legs: [{ odds: '2', match: 'é {"[' }] };
const LINE = JSON.stringify(SLIP);
const PRETTY = JSON.stringify(SLIP, null, 2);

/** Each answer's payout, or the line that its refusal names. */
async function summarise(input: string | Buffer, chunkLength: number): Promise<string[]> {
  const bytes = Buffer.from(input);
  const chunks = Array.from({ length: Math.ceil(bytes.length / chunkLength) }, (_, index) =>
    bytes.subarray(index * chunkLength, (index + 1) * chunkLength),
  );
  let printed = '';
  const output = new Writable({
    write(chunk, _, done) {
      printed += chunk;
      done();
    },
  });

  const refusedCount = await runCalc(Readable.from(chunks), output);
  const answers = printed
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
  expect(answers.filter(({ error }) => error)).toHaveLength(refusedCount);

  return answers.map(({ payout, message }) => payout ?? message.split(':')[0]);
}

test.each([
  ['nothing', '', []],
  [
    'a byte order mark, CRLF and blank lines',
    `\uFEFF${LINE}\r\n\r\n \r\nx\r\n${LINE}`,
    ['20.00', 'Line 4', '20.00'],
  ],
  ['UTF-16', Buffer.from(`\uFEFF${LINE}\r\n`, 'utf16le'), ['20.00']],
  ['pretty-printed objects', `${PRETTY}\n${PRETTY}\n${LINE}`, ['20.00', '20.00', '20.00']],
  ['an object over unindented lines', PRETTY.replace(/^ +/gm, ''), ['20.00']],
  [
    'lines cut short',
    `${LINE.slice(0, 38)}\n${LINE.slice(0, 12)}\njunk\n${LINE}`,
    ['Line 1', 'Line 2', 'Line 3', '20.00'],
  ],
  ['a pretty-printed object cut short', `${PRETTY.slice(0, 40)}\n${LINE}`, ['Line 1', '20.00']],
  ['a list', JSON.stringify([SLIP, SLIP], null, 2), ['Line 1']],
])('reads %s, however it is chunked', async (_, input, expected) => {
  expect(await summarise(input, 1)).toEqual(expected);
  expect(await summarise(input, 4096)).toEqual(expected);
});

test('an absurdly long slip is refused once, on one line or many, and the next still runs', async () => {
  const long = `{"type":"${'x'.repeat(2 * MAX_RECORD_LENGTH)}"}`;
  const tall = `{\n${`"${'x'.repeat(MAX_RECORD_LENGTH / 2)}": 1,\n`.repeat(4)}}`;

  expect(await summarise(`${long}\n${tall}\n${LINE}`, 65_536)).toEqual(['Line 1', 'Line 2', '20.00']);
});

test('reads no faster than the output is taken, and stops quietly when its reader has gone', async () => {
  let readCount = 0;
  const readAtEachWrite: number[] = [];
  async function* endless() {
    for (;;) {
      readCount += 1;
      yield Buffer.from(`${LINE}\n`);
    }
  }
  const output = new Writable({
    write(_chunk, _encoding, done) {
      setImmediate(() => {
        readAtEachWrite.push(readCount);
        done(readAtEachWrite.length < 3 ? null : Object.assign(new Error('closed'), { code: 'EPIPE' }));
      });
    },
  });

  expect(await runCalc(endless(), output)).toBe(0);
  expect(readAtEachWrite).toEqual([1, 2, 3]);
});

test.each([
  [['no-such-slips.jsonl'], 'there is no such file'],
  [['.'], 'it is a folder'],
  [['one', 'two'], 'one file'],
  [['--fast'], 'no option --fast'],
])('calc %j is a fault of use', async (args, words) => {
  await expect(calc(args)).rejects.toSatisfy(
    (error) => error instanceof UserError && error.message.includes(words),
  );
});
