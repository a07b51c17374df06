import type { PGlite } from '@electric-sql/pglite';
import {
  type DatabaseConnection,
  type Dialect,
  type Driver,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  type QueryResult,
} from 'kysely';

export function pgliteDialect(pglite: PGlite): Dialect {
  return {
    createAdapter: () => new PostgresAdapter(),
    createDriver: () => pgliteDriver(pglite),
    createIntrospector: (sql) => new PostgresIntrospector(sql),
    createQueryCompiler: () => new PostgresQueryCompiler(),
  };
}

/** PGlite has one connection, so its users take turns. */
function pgliteDriver(pglite: PGlite): Driver {
  const waiting: (() => void)[] = [];
  let isBusy = false;

  const connection: DatabaseConnection = {
    async executeQuery<Row>({ sql, parameters }: { sql: string; parameters: readonly unknown[] }) {
      const { rows, affectedRows = 0 } = await pglite.query<Row>(sql, [...parameters]);

      return { rows, numAffectedRows: BigInt(affectedRows) } satisfies QueryResult<Row>;
    },
    streamQuery() {
      throw new Error('PGlite cannot stream a query.');
    },
  };

  return {
    async init() {},
    async acquireConnection() {
      if (isBusy) await new Promise<void>((resolve) => waiting.push(resolve));
      isBusy = true;

      return connection;
    },
    async releaseConnection() {
      // PGlite never waits for I/O. Without this turn of the event loop, a queue of work would silence the hub.
      setImmediate(() => {
        const next = waiting.shift();
        isBusy = next !== undefined;
        next?.();
      });
    },
    beginTransaction: async () => void (await pglite.exec('begin')),
    commitTransaction: async () => void (await pglite.exec('commit')),
    rollbackTransaction: async () => void (await pglite.exec('rollback')),
    destroy: () => pglite.close(),
  };
}
