import { existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { Kysely, sql as raw } from 'kysely';
import { errorMessage, UserError } from '#server/user-error.ts';
import type { Database, Sql } from './database.ts';
import { lockFolder } from './folder-lock.ts';
import { pgliteDialect } from './pglite-dialect.ts';
import type { Tables } from './tables.ts';

/** PostgreSQL inside this process, with its files in `folder`. */
export async function openEmbedded(folder: string): Promise<Database> {
  const unusable = (error: unknown): never => {
    throw new UserError(`Cannot use ${folder} as the data folder: ${errorMessage(error)}`);
  };
  await mkdir(folder, { recursive: true }).catch(unusable);

  const unlock = await lockFolder(folder);
  const pglite = await openFiles(resolve(folder)).catch((error: unknown) => {
    unlock();
    return unusable(error);
  });
  const sql = new Kysely<Tables>({ dialect: pgliteDialect(pglite) });

  return {
    sql,
    listen: async (channel, listener) => void (await pglite.listen(channel, listener)),
    vacuum: () => vacuum(sql),
    async close() {
      await sql.destroy();
      unlock();
    },
  };
}

/** The thread stands still for each statement, so this takes one table at a time, and a tenth of the usual sample. */
async function vacuum(sql: Sql): Promise<void> {
  await raw`set default_statistics_target = 10`.execute(sql);
  const { rows } = await raw<{ tablename: string }>`
    select tablename from pg_tables where schemaname = current_schema()`.execute(sql);

  for (const { tablename } of rows) await raw`vacuum analyze ${raw.table(tablename)}`.execute(sql);
}

async function openFiles(folder: string): Promise<PGlite> {
  const files = join(folder, 'database');

  // Made aside and then renamed, so that a kill during the first start leaves no half-made database.
  if (!existsSync(files)) {
    const draft = join(folder, 'database.draft');
    await rm(draft, { recursive: true, force: true });
    await (await PGlite.create(draft)).close();
    await rename(draft, files);
  }

  return PGlite.create(files);
}
