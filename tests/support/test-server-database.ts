import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readFile, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql as raw } from 'kysely';
import type { Backing } from '#server/cluster/open-backing.ts';
import { openPostgresNode } from '#server/cluster/postgres-node.ts';
import { openEmbedded } from '#server/database/embedded.ts';
import { consoleLog } from '#server/log.ts';
import { createPostgresDatabase, type Engine } from './postgres.ts';

const CACHE = 'node_modules/.cache/pitchside';

const spares: ReusedDatabase[] = [];

export async function openTestDatabase(engine: Engine): Promise<Backing & { remove(): Promise<void> }> {
  if (engine === 'postgres') {
    const { url, drop } = await createPostgresDatabase();
    const node = await openPostgresNode({ url, isShared: false, leaseMs: 60_000, log: consoleLog });
    return { ...node, remove: drop };
  }

  const { SPARE_DATABASE_FOLDER } = process.env;
  if (SPARE_DATABASE_FOLDER === undefined) return openNewEmbedded();

  const spare = spares.pop() ?? (await openReusedDatabase(SPARE_DATABASE_FOLDER));
  return { ...(await spare.borrow()), remove: async () => void spares.push(spare) };
}

async function openNewEmbedded(parent?: string): ReturnType<typeof openTestDatabase> {
  const folder = await makeDataFolder(parent);

  return { database: await openEmbedded(folder), remove: () => removeFolder(folder) };
}

export interface ReusedDatabase {
  borrow(): ReturnType<typeof openTestDatabase>;
  dispose(): Promise<void>;
}

/** One embedded database for many servers in turn, each of which finds it empty. Starting one takes seconds. */
export async function openReusedDatabase(parent?: string): Promise<ReusedDatabase> {
  const { database, remove } = await openNewEmbedded(parent);

  return {
    async borrow() {
      await raw`drop schema public cascade`.execute(database.sql);
      await raw`create schema public`.execute(database.sql);

      let isBorrowed = true;
      return {
        database: {
          ...database,
          listen: (channel, listener) =>
            database.listen(channel, (payload) => isBorrowed && listener(payload)),
          async close() {
            isBorrowed = false;
          },
        },
        async remove() {},
      };
    },
    async dispose() {
      await database.close();
      await remove();
    },
  };
}

/** A temporary data folder with an empty database. Copying one is several seconds quicker than making it. */
export async function makeDataFolder(parent = tmpdir()): Promise<string> {
  const folder = await mkdtemp(join(parent, 'pitchside-test-'));
  await cp(await template(), folder, { recursive: true });

  return folder;
}

export function removeFolder(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true });
}

async function template(): Promise<string> {
  const engine = createHash('sha256').update(
    await readFile('node_modules/@electric-sql/pglite/package.json'),
  );
  const folder = join(CACHE, `template-${engine.digest('hex').slice(0, 12)}`);
  if (existsSync(folder)) return folder;

  await mkdir(CACHE, { recursive: true });
  const draft = await mkdtemp(join(CACHE, 'draft-'));
  await (await openEmbedded(draft)).close();
  // Another test process may have got there first.
  await rename(draft, folder).catch(() => removeFolder(draft));

  return folder;
}
