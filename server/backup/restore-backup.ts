import { sql as raw } from 'kysely';
import type { Sql } from '#server/database/database.ts';
import { migrate } from '#server/database/migrate.ts';
import { errorCode, errorMessage, UserError } from '#server/user-error.ts';
import {
  listTables,
  type Marker,
  markerSchema,
  setStandardText,
  type TableShape,
  type Tally,
} from './format.ts';
import { type Backup, corrupt, parseLine } from './read-backup.ts';

const BATCH_LENGTH = 1_000_000;
/** SQLSTATE's classes for a bad value and for a broken constraint. */
const BAD_DATA = /^2[23]/;

/**
 * Fills an empty database: makes the schema that the backup had, loads it, and migrates it to today's.
 * All of that is one transaction, so any failure leaves the database as empty as it was.
 */
export function restoreBackup(database: Sql, { header, lines }: Backup): Promise<Tally> {
  // The migrator cannot work on Kysely's own transactions.
  return database.connection().execute(async (sql) => {
    await raw`begin`.execute(sql);

    try {
      await setStandardText(sql);
      await checkIsEmpty(sql);
      await migrate(sql, { only: header.migrations, isInTransaction: true });

      const tables = await listTables(sql);
      const tally = await withoutLinks(sql, tables, () => load(sql, tables, lines));
      await migrate(sql, { isInTransaction: true });
      // A copy that kept the original's keys in Redis would take over its feed.
      await raw`update leader_state set cluster_id = default`.execute(sql);
      for (const { name } of tables) await raw`analyze ${raw.id(name)}`.execute(sql);

      await raw`commit`.execute(sql);
      return tally;
    } catch (error) {
      await raw`rollback`.execute(sql).catch(() => {});
      throw BAD_DATA.test(errorCode(error) ?? '') ? corrupt(errorMessage(error).slice(0, 200)) : error;
    }
  });
}

async function checkIsEmpty(sql: Sql): Promise<void> {
  const { rows } = await raw`select from pg_tables where schemaname = current_schema()`.execute(sql);

  if (rows.length > 0)
    throw new UserError('This database is not empty. Restore into a new database or data folder.');
}

/** Rows come in no order, and with what their triggers once wrote. Putting a foreign key back checks every row. */
async function withoutLinks(
  sql: Sql,
  tables: readonly TableShape[],
  work: () => Promise<Tally>,
): Promise<Tally> {
  const { rows: keys } = await raw<{ owner: string; name: string; definition: string }>`
    select relname::text as owner, conname::text as name, pg_get_constraintdef(pg_constraint.oid) as definition
    from pg_constraint join pg_class on pg_class.oid = conrelid
    where contype = 'f' and connamespace = current_schema()::regnamespace`.execute(sql);

  for (const { owner, name } of keys)
    await raw`alter table ${raw.id(owner)} drop constraint ${raw.id(name)}`.execute(sql);
  for (const { name } of tables) {
    await raw`alter table ${raw.id(name)} disable trigger user`.execute(sql);
    // Some migrations insert a first row, which the backup has too.
    await raw`delete from ${raw.id(name)}`.execute(sql);
  }

  const tally = await work();

  for (const { name } of tables) await raw`alter table ${raw.id(name)} enable trigger user`.execute(sql);
  for (const { owner, name, definition } of keys)
    await raw`alter table ${raw.id(owner)} add constraint ${raw.id(name)} ${raw.raw(definition)}`.execute(
      sql,
    );
  return tally;
}

async function load(sql: Sql, tables: readonly TableShape[], lines: AsyncIterable<string>): Promise<Tally> {
  const awaited = new Map(tables.map((table) => [table.name, table]));
  const tally = { tables: tables.length, rows: 0 };
  let table: TableShape | undefined;
  let batch = '';

  for await (const line of lines) {
    const isRow = line.startsWith('[');
    if (batch !== '' && (!isRow || batch.length > BATCH_LENGTH)) {
      await insertRows(sql, table, batch);
      batch = '';
    }

    if (isRow) {
      batch += batch === '' ? line : `,${line}`;
      tally.rows += 1;
      continue;
    }

    const { data: marker } = markerSchema.safeParse(parseLine(line));
    if (!marker) throw corrupt('a line cannot be read');
    if ('table' in marker) table = takeTable(awaited, marker);
    else await setSequence(sql, marker);
  }
  if (batch !== '') await insertRows(sql, table, batch);

  const [missing] = awaited.keys();
  if (missing !== undefined) throw corrupt(`it lacks the table ${missing}`);
  return tally;
}

/** Gives the table's columns in the backup's order. */
function takeTable(awaited: Map<string, TableShape>, marker: Extract<Marker, { table: string }>): TableShape {
  const known = awaited.get(marker.table)?.columns;
  const columns = marker.columns.flatMap((name) => known?.find((column) => column.name === name) ?? []);

  if (columns.length !== known?.length || columns.length !== marker.columns.length)
    throw new UserError(`The backup's table ${marker.table} is not one that its migrations make.`);

  awaited.delete(marker.table);
  return { name: marker.table, columns };
}

async function insertRows(sql: Sql, table: TableShape | undefined, rows: string): Promise<void> {
  if (!table) throw corrupt('a row comes before any table');

  const names = raw.join(table.columns.map(({ name }) => raw.id(name)));
  const values = raw.join(table.columns.map(({ type }, index) => raw.raw(`(texts->>${index})::${type}`)));
  await raw`insert into ${raw.id(table.name)} (${names}) overriding system value
    select ${values} from jsonb_array_elements(${`[${rows}]`}::text::jsonb) as texts`.execute(sql);
}

async function setSequence(
  sql: Sql,
  { sequence, lastValue }: Extract<Marker, { sequence: string }>,
): Promise<void> {
  const { rows } = await raw`
    select setval(quote_ident(sequencename), ${lastValue}::text::bigint) from pg_sequences
    where schemaname = current_schema() and sequencename::text = ${sequence}`.execute(sql);

  if (rows.length === 0) throw corrupt(`its migrations make no sequence ${sequence}`);
}
