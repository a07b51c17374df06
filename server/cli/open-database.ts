import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Sql } from '#server/database/database.ts';
import { openEmbedded } from '#server/database/embedded.ts';
import { openPostgres } from '#server/database/postgres.ts';
import { readSecret } from '#server/production/environment.ts';
import { UserError } from '#server/user-error.ts';

export const DATA_USAGE =
  '--data DIR        Folder of the embedded database (.pitchside); unused with DATABASE_URL';

interface Place {
  readonly dataFolder: string | undefined;
  readonly mayCreate: boolean;
}

/** For a command other than `serve`. Servers may be running on PostgreSQL, but not on the embedded database. */
export async function withDatabase<Value>(
  { dataFolder, mayCreate }: Place,
  work: (sql: Sql) => Promise<Value>,
): Promise<Value> {
  const url = readSecret('DATABASE_URL', process.env);
  const folder = dataFolder || '.pitchside';
  if (!url && !mayCreate && !existsSync(join(folder, 'database')))
    throw new UserError(`There is no data folder ${folder}. Name the server's with --data.`);

  const database = await (url ? openPostgres(url) : openEmbedded(folder));
  try {
    return await work(database.sql);
  } finally {
    await database.close();
  }
}
