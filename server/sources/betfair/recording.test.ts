import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, expect, test } from 'vitest';
import { UserError } from '#server/user-error.ts';
import { at, define, HOME, recordingFolder, recordingText, trade } from '#tests/support/recording.ts';
import type { MarketMessage } from './message.ts';
import { MAX_LINE_LENGTH, readRecording } from './recording.ts';

const folder = recordingFolder();
afterAll(folder.remove);

const LINES = [at(0, define({ eventName: 'Málaga v Beşiktaş' })), at(1, trade({ [HOME]: 2 })), at(2)];
const TEXT = recordingText(LINES);
const ZIPPED = gzipSync(TEXT);
const bytes = (text: string, encoding?: BufferEncoding) => Buffer.from(text, encoding);

async function read(file: string, lineLimit?: number) {
  const messages: MarketMessage[] = [];
  const warnings: string[] = [];
  for await (const message of readRecording(file, (warning) => warnings.push(warning), lineLimit)) {
    messages.push(message);
  }
  return { messages, warnings };
}

test.each([
  ['gzip under any name', ZIPPED],
  ['two gzip members', Buffer.concat([gzipSync(TEXT.slice(0, 9)), gzipSync(TEXT.slice(9))])],
  ['a BOM', bytes(`\uFEFF${TEXT}`)],
  ['a BOM on every line', bytes(TEXT.replace(/^/gm, '\uFEFF'))],
  ['CRLF', bytes(TEXT.replaceAll('\n', '\r\n'))],
  ['blank lines', bytes(`\n \n${TEXT.replaceAll('\n', '\n\t\n\n')}`)],
  ['no final newline', bytes(TEXT.trim())],
  ['UTF-16LE', bytes(`\uFEFF${TEXT}`, 'utf16le')],
  ['UTF-16BE in gzip', gzipSync(bytes(`\uFEFF${TEXT}`, 'utf16le').swap16())],
])('%s changes nothing', async (_, content) => {
  const file = folder.write(content);
  const { messages } = await read(folder.write(LINES));

  expect(messages).toHaveLength(3);
  expect(await read(file)).toEqual({ messages, warnings: [] });
  expect((await read(file, 2)).messages).toEqual(messages.slice(0, 2));
});

test.each([
  ['{"op":"mcm","pt":16', 'it is not valid JSON'],
  ['[1,2]', 'it is not a stream message'],
  ['{"op":"other"}', 'it is not a stream message'],
  [at(1, trade({ [HOME]: 3 }), { id: '1.2', rc: [{ id: 1, atb: [[2]] }] }), 'mc[1].rc[0].atb[0]'],
  [at(1, define({ status: 'AJAR' })), 'mc[0].marketDefinition.status is missing or invalid'],
  [{ op: 'mcm', pt: 1e300 }, 'pt is missing or invalid'],
])('the damaged line %j is skipped whole and reported', async (line, reason) => {
  const { messages, warnings } = await read(folder.write([at(0), '', line, at(2)]));

  expect(messages).toEqual([at(0), at(2)]);
  expect(warnings).toEqual([expect.stringContaining(`skipped line 3: ${reason}`)]);
});

test('an oversized line is skipped', async () => {
  const { messages, warnings } = await read(folder.write(['x'.repeat(MAX_LINE_LENGTH + 1), at(2)]));

  expect(messages).toEqual([at(2)]);
  expect(warnings).toEqual([expect.stringMatching(/line 1: it is over 32000000 characters/)]);
});

test('control messages alone are a recording', async () => {
  expect(await read(folder.write([{ op: 'connection' }, { op: 'status' }]))).toEqual({
    messages: [],
    warnings: [],
  });
});

const TAR = Buffer.concat([Buffer.alloc(257), bytes('ustar\0'), Buffer.alloc(249), bytes(`\n${TEXT}`)]);

test.each([
  ['missing', join(folder.path, 'none'), /none does not exist/],
  ['a folder', folder.path, /is a folder/],
  ['empty', folder.write([]), /is empty/],
  ['blank', folder.write(gzipSync('\uFEFF\r\n\r\n')), /is empty/],
  ['CSV', folder.write(['Date,Home', '1,2']), /not a Betfair stream.*line 1: it is not valid JSON/],
  ['other JSON', folder.write([{ matches: [] }]), /not a Betfair stream.*not a stream message/],
  ['binary', folder.write(Uint8Array.of(0x89, 0, 1, 2)), /not a Betfair stream.*binary/],
  ['bzip2', folder.write(bytes('BZh91AY&SY')), /bzip2 archive. Unpack/],
  ['zip', folder.write(bytes('PK\x03\x04')), /zip archive. Unpack/],
  ['tar', folder.write(TAR), /tar archive. Unpack/],
  ['tar in gzip', folder.write(gzipSync(TAR)), /tar archive. Unpack/],
  ['cut short', folder.write(ZIPPED.subarray(0, -20)), /truncated gzip/],
  ['corrupt', folder.write(Buffer.from(ZIPPED).fill(0, ZIPPED.length - 8)), /corrupt gzip/],
])('a file that is %s is refused in one line', async (_, file, message) => {
  const refusal = read(file);

  await expect(refusal).rejects.toThrow(UserError);
  await expect(refusal).rejects.toThrow(message);
  await expect(refusal).rejects.not.toThrow('\n');
});
