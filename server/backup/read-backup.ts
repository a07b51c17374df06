import { createHash } from 'node:crypto';
import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { textLines } from '#server/calc/text-lines.ts';
import { isKnownMigration } from '#server/database/migrate.ts';
import { errorCode, errorMessage, UserError } from '#server/user-error.ts';
import { checksumLine, type Header, headerSchema, VERSION } from './format.ts';

const MAX_LINE_LENGTH = 64 * 1024 * 1024;
const GZIP_FIRST_BYTE = 0x1f;
const CUT_SHORT = 'The backup is cut short.';

export interface Backup {
  readonly header: Header;
  /** What follows the header. It throws at the end unless the checksum is there and right. */
  readonly lines: AsyncIterable<string>;
}

/** Reads as far as the header, and refuses what this version cannot restore. The file may have been unzipped. */
export async function openBackup(bytes: AsyncIterable<Uint8Array>): Promise<Backup> {
  const lines = verifiedLines(unzipped(bytes));
  const first = await lines.next();
  const { data: header } = headerSchema.safeParse(parseLine(first.value ?? ''));

  if (!header) throw new UserError('This is not a Pitchside backup.');
  if (header.version > VERSION || !header.migrations.every(isKnownMigration))
    throw new UserError('This backup was made by a newer Pitchside. Upgrade, and then restore it.');

  return { header, lines };
}

export function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

export function corrupt(cause: string): UserError {
  return new UserError(`The backup is corrupt: ${cause}.`);
}

async function* verifiedLines(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<string, undefined> {
  const hash = createHash('sha256');
  let isComplete = false;

  for await (const lines of textLines(bytes, MAX_LINE_LENGTH)) {
    for (const line of lines) {
      if (line === '') continue;
      if (isComplete) throw corrupt('something follows its end');
      if (line.length > MAX_LINE_LENGTH) throw corrupt('a line is too long');

      isComplete = line.startsWith('{"sha256":');
      if (isComplete && line !== checksumLine(hash.digest('hex')))
        throw corrupt('its checksum does not match');
      if (isComplete) continue;

      hash.update(line).update('\n');
      yield line;
    }
  }
  if (!isComplete) throw new UserError(CUT_SHORT);
}

async function* unzipped(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const chunks = bytes[Symbol.asyncIterator]();
  const first = await chunks.next();
  if (first.done || first.value.length === 0) throw new UserError('The backup is empty.');

  const whole = (async function* (): AsyncGenerator<Uint8Array> {
    yield first.value;
    yield* { [Symbol.asyncIterator]: () => chunks };
  })();

  try {
    // A failure reaches the reader through the last stream, so the callback has nothing to do.
    yield* first.value[0] === GZIP_FIRST_BYTE
      ? pipeline(Readable.from(whole), createGunzip(), () => {})
      : whole;
  } catch (error) {
    if (errorCode(error) === 'Z_BUF_ERROR') throw new UserError(CUT_SHORT);
    throw errorCode(error)?.startsWith('Z_') ? corrupt(errorMessage(error)) : error;
  }
}
