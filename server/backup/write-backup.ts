import { createHash } from 'node:crypto';
import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { sql as raw } from 'kysely';
import type { Sql } from '#server/database/database.ts';
import { appliedMigrations } from '#server/database/migrate.ts';
import { UserError } from '#server/user-error.ts';
import {
  checksumLine,
  FORMAT,
  type Header,
  listTables,
  type Marker,
  setStandardText,
  type TableShape,
  type Tally,
  VERSION,
} from './format.ts';

const ROWS_PER_FETCH = 1000;
/** A row with bytes may be a document of megabytes. */
const LARGE_ROWS_PER_FETCH = 8;

/** Streams one snapshot of the whole database to `output`. It holds up no writer, and changes nothing. */
export function writeBackup(sql: Sql, output: Writable, now: Date): Promise<Tally> {
  return sql.transaction().execute(async (snapshot) => {
    await raw`set transaction isolation level repeatable read, read only`.execute(snapshot);
    await setStandardText(snapshot);

    const migrations = await appliedMigrations(snapshot);
    if (migrations.length === 0) throw new UserError('This database holds no Pitchside data to back up.');

    const header: Header = { format: FORMAT, version: VERSION, createdAt: now.toISOString(), migrations };
    const tally = { tables: 0, rows: 0 };
    await pipeline(withChecksum(readDatabase(snapshot, header, tally)), createGzip(), output);
    return tally;
  });
}

async function* readDatabase(sql: Sql, header: Header, tally: Tally): AsyncGenerator<string> {
  const line = (value: Header | Marker): string => `${JSON.stringify(value)}\n`;
  yield line(header);

  for (const table of await listTables(sql)) {
    tally.tables += 1;
    yield line({ table: table.name, columns: table.columns.map(({ name }) => name) });

    for await (const rows of readRows(sql, table)) {
      tally.rows += rows.length;
      yield `${rows.join('\n')}\n`;
    }
  }

  // Sequences stand outside snapshots. Read last, each is past every id above.
  const { rows } = await raw<Marker>`
    select sequencename::text as sequence, last_value::text as "lastValue"
    from pg_sequences where schemaname = current_schema() order by 1`.execute(sql);
  yield rows.map(line).join('');
}

async function* readRows(sql: Sql, { name, columns }: TableShape): AsyncGenerator<string[]> {
  const texts = raw.join(columns.map((column) => raw`${raw.id(column.name)}::text`));
  const count = columns.some(({ type }) => type === 'bytea') ? LARGE_ROWS_PER_FETCH : ROWS_PER_FETCH;
  await raw`declare backup_rows no scroll cursor for
    select array_to_json(array[${texts}])::text as line from ${raw.id(name)}`.execute(sql);

  for (;;) {
    const { rows } = await raw<{ line: string }>`fetch ${raw.lit(count)} from backup_rows`.execute(sql);
    if (rows.length === 0) break;

    yield rows.map(({ line }) => line);
  }
  await raw`close backup_rows`.execute(sql);
}

async function* withChecksum(texts: AsyncIterable<string>): AsyncGenerator<string> {
  const hash = createHash('sha256');
  for await (const text of texts) {
    hash.update(text);
    yield text;
  }

  yield `${checksumLine(hash.digest('hex'))}\n`;
}
