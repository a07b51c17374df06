// A backup is gzipped JSON lines: a header, each table's heading and rows, the sequences, and a checksum.
// A row is an array of each column's text as PostgreSQL prints it, so no value passes through a JavaScript type.

import { sql as raw } from 'kysely';
import { z } from 'zod';
import type { Sql } from '#server/database/database.ts';

export const FORMAT = 'pitchside-backup';
export const VERSION = 1;

export const headerSchema = z.object({
  format: z.literal(FORMAT),
  version: z.int(),
  createdAt: z.string(),
  migrations: z.array(z.string()),
});
export type Header = z.output<typeof headerSchema>;

export const markerSchema = z.union([
  z.strictObject({ table: z.string(), columns: z.array(z.string()) }),
  z.strictObject({ sequence: z.string(), lastValue: z.string().nullable() }),
]);
export type Marker = z.output<typeof markerSchema>;

/** The last line, which vouches for all before it. */
export function checksumLine(sha256: string): string {
  return JSON.stringify({ sha256 });
}

export interface Tally {
  tables: number;
  rows: number;
}

export interface TableShape {
  readonly name: string;
  readonly columns: readonly { readonly name: string; readonly type: string }[];
}

/** From the catalogue, so a new table needs no mention here. The header stands in for the migrator's own. */
export async function listTables(sql: Sql): Promise<TableShape[]> {
  const { rows } = await raw<TableShape>`
    select relname::text as name,
      json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) order by attnum) as columns
    from pg_class join pg_attribute on attrelid = pg_class.oid
    where relnamespace = current_schema()::regnamespace and relkind = 'r' and relname !~ '^kysely_'
      and attnum > 0 and not attisdropped and attgenerated = ''
    group by relname order by relname`.execute(sql);

  return rows;
}

/** Until the transaction ends, values have the same text whatever the database's own settings. */
export async function setStandardText(sql: Sql): Promise<void> {
  const settings = {
    datestyle: 'ISO, YMD',
    intervalstyle: 'postgres',
    timezone: 'UTC',
    extra_float_digits: '3',
    bytea_output: 'hex',
    statement_timeout: '0',
    idle_in_transaction_session_timeout: '0',
  };

  for (const [name, value] of Object.entries(settings))
    await raw`select set_config(${name}, ${value}, true)`.execute(sql);
}
