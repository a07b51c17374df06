import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { errorCode, errorMessage, UserError } from '#server/user-error.ts';

/** Enough to hold every signature below. */
const HEAD_BYTES = 512;

const GZIP = '1f8b';
const ENCODINGS = new Map([
  ['fffe', 'utf-16le'],
  ['feff', 'utf-16be'],
]);
const ARCHIVES = [
  { name: 'bzip2', offset: 0, signature: '425a68', tool: 'bunzip2' },
  { name: 'zip', offset: 0, signature: '504b0304', tool: 'unzip' },
  { name: 'xz', offset: 0, signature: 'fd377a585a00', tool: 'unxz' },
  { name: 'zstd', offset: 0, signature: '28b52ffd', tool: 'unzstd' },
  { name: 'tar', offset: 257, signature: '757374617200', tool: 'tar -xf' },
  { name: 'tar', offset: 257, signature: '7573746172202000', tool: 'tar -xf' },
];

const FAULTS = new Map([
  ['ENOENT', 'does not exist.'],
  ['ENOTDIR', 'does not exist.'],
  ['EACCES', 'cannot be read: permission denied.'],
  ['Z_BUF_ERROR', 'is a truncated gzip file. Copy or download it again.'],
  ['Z_DATA_ERROR', 'is a corrupt gzip file. Copy or download it again.'],
]);

/** The text of a plain or gzip file, in pieces. Whatever is wrong with the file is a `UserError`. */
export async function* readText(file: string): AsyncGenerator<string> {
  try {
    const isGzip = hex(await readHead(file, false), 0, 2) === GZIP;
    const head = await readHead(file, isGzip);
    refuseArchive(file, head);

    const decoder = new TextDecoder(ENCODINGS.get(hex(head, 0, 2)) ?? 'utf-8');
    for await (const bytes of openBytes(file, isGzip)) yield decoder.decode(bytes, { stream: true });
    yield decoder.decode();
  } catch (error) {
    const code = errorCode(error);
    if (code === undefined) throw error;

    throw new UserError(`${file} ${FAULTS.get(code) ?? `cannot be read: ${errorMessage(error)}`}`);
  }
}

async function readHead(file: string, isGzip: boolean): Promise<Buffer> {
  const entry = await stat(file);
  if (entry.isDirectory()) throw new UserError(`${file} is a folder. Name one recording in it.`);
  // A recording is read twice, once to check it, which a pipe does not allow.
  if (!entry.isFile()) throw new UserError(`${file} is a pipe or a device. Save the recording to a file.`);

  let head = Buffer.alloc(0);
  for await (const bytes of openBytes(file, isGzip)) {
    head = Buffer.concat([head, bytes]);
    if (head.length >= HEAD_BYTES) break;
  }
  return head;
}

function openBytes(file: string, isGzip: boolean): AsyncIterable<Buffer> {
  const bytes = createReadStream(file);

  // An error in either stream reaches whoever reads the last.
  return isGzip ? pipeline(bytes, createGunzip(), () => {}) : bytes;
}

function refuseArchive(file: string, head: Buffer): void {
  const archive = ARCHIVES.find(
    ({ offset, signature }) => hex(head, offset, signature.length / 2) === signature,
  );
  if (!archive) return;

  throw new UserError(
    `${file} is a ${archive.name} archive. Unpack it first (${archive.tool}): a recording must be plain or gzip.`,
  );
}

function hex(bytes: Buffer, offset: number, length: number): string {
  return bytes.subarray(offset, offset + length).toString('hex');
}
