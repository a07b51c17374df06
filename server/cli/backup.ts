import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createWriteStream, existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import type { Writable } from 'node:stream';
import { parseArgs } from 'node:util';
import type { Tally } from '#server/backup/format.ts';
import { openBackup } from '#server/backup/read-backup.ts';
import { restoreBackup } from '#server/backup/restore-backup.ts';
import { writeBackup } from '#server/backup/write-backup.ts';
import { errorMessage, UserError } from '#server/user-error.ts';
import { DATA_USAGE, withDatabase } from './open-database.ts';
import { readInput } from './read-input.ts';

export const BACKUP_USAGE = `Usage: pitchside backup FILE [options]

Writes one snapshot of the whole database to a new FILE, or with - to standard output.
Servers may keep running on PostgreSQL. On the embedded database, stop the server first.

  ${DATA_USAGE}`;

export const RESTORE_USAGE = `Usage: pitchside restore FILE [options]

Loads a backup from FILE, or with - from standard input, into an empty database of either kind.
An older backup is migrated. If anything fails, the database stays empty.

  ${DATA_USAGE}`;

export async function backup(args: string[]): Promise<number> {
  const { file, dataFolder } = parseOptions(args);
  if (file !== '-' && existsSync(file)) throw new UserError(`${file} exists already. Name a new file.`);
  if (file === '-' && process.stdout.isTTY) throw new UserError('Send the backup to a file or a pipe.');

  const tally = await withDatabase({ dataFolder, mayCreate: false }, (sql) => {
    const write = (output: Writable): Promise<Tally> => writeBackup(sql, output, new Date());

    return (file === '-' ? write(process.stdout) : writeWhole(file, write)).catch((error: unknown) => {
      throw error instanceof UserError
        ? error
        : new UserError(`Cannot back up to ${file}: ${errorMessage(error)}`);
    });
  });
  (file === '-' ? console.error : console.log)(`Backed up ${describe(tally)}.`);
  return 0;
}

export async function restore(args: string[]): Promise<number> {
  const { file, dataFolder } = parseOptions(args);
  const opened = await openBackup(readInput(file));
  const tally = await withDatabase({ dataFolder, mayCreate: true }, (sql) => restoreBackup(sql, opened));

  console.log(`Restored ${describe(tally)}, as of ${opened.header.createdAt}.`);
  return 0;
}

/** The file gets its name only once all of it is on the disk. It holds personal data, so only its owner may read it. */
async function writeWhole(file: string, write: (output: Writable) => Promise<Tally>): Promise<Tally> {
  const draft = `${file}.${randomUUID().slice(0, 8)}.partial`;
  const output = createWriteStream(draft, { flags: 'wx', mode: 0o600, flush: true });

  try {
    await once(output, 'open');
    const tally = await write(output);
    await rename(draft, file);
    return tally;
  } finally {
    output.destroy();
    await rm(draft, { force: true });
  }
}

function parseOptions(args: string[]): { file: string; dataFolder: string | undefined } {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { data: { type: 'string' } },
  });
  const [file] = positionals;
  if (!file || positionals.length > 1) throw new UserError('Name one backup file.');

  return { file, dataFolder: values.data };
}

function describe({ rows, tables }: Tally): string {
  return `${rows} rows of ${tables} tables`;
}
