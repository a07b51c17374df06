// A database as plain SQL: the tables as their release made them, and then their rows. psql can load it too.

import { sql as raw } from 'kysely';
import type { Sql } from '#server/database/database.ts';
import { MIGRATIONS } from '#server/database/migrate.ts';

const BETWEEN_STATEMENTS = ';\n--\n';

const MIGRATORS_TABLES = [
  'create table kysely_migration (name varchar(255) primary key, "timestamp" varchar(255) not null)',
  'create table kysely_migration_lock (id varchar(255) primary key, is_locked integer not null default 0)',
];

/** Each table's rows, as JSON text. */
export async function readRows(sql: Sql): Promise<Map<string, string[]>> {
  const tables = await raw<{ name: string }>`
    select tablename as name from pg_tables where schemaname = current_schema() order by 1`.execute(sql);
  const rowsByTable = new Map<string, string[]>();

  for (const { name } of tables.rows) {
    const { rows } = await raw<{ text: string }>`
      select row_to_json(whole_row)::text as text from ${raw.table(name)} whole_row`.execute(sql);
    rowsByTable.set(
      name,
      rows.map(({ text }) => text),
    );
  }
  return rowsByTable;
}

export function dumpSql(database: Sql): Promise<string> {
  return database.transaction().execute(async (sql) => {
    const rows = [...(await readRows(sql))].flatMap(([table, texts]) => [
      `delete from ${table}`,
      ...(texts.length === 0
        ? []
        : [
            `insert into ${table} overriding system value select * from json_populate_recordset(null::${table}, $rows$[\n${texts.join(',\n')}\n]$rows$)`,
          ]),
    ]);
    const sequences = await raw<{ statement: string }>`
      select format('select setval(%L, %s)', sequencename, last_value) as statement from pg_sequences
      where schemaname = current_schema() and last_value is not null order by 1`.execute(sql);

    return [
      ...MIGRATORS_TABLES,
      ...Object.values(MIGRATIONS).flat(),
      // The rows are whole already, so no trigger may add to them, and they may come in any order.
      'set session_replication_role = replica',
      ...rows,
      ...sequences.rows.map(({ statement }) => statement),
      'reset session_replication_role',
      '',
    ].join(BETWEEN_STATEMENTS);
  });
}

export function loadSql(database: Sql, text: string): Promise<void> {
  return database.transaction().execute(async (sql) => {
    for (const statement of text.split(BETWEEN_STATEMENTS).filter(Boolean))
      await raw.raw(statement).execute(sql);
  });
}
