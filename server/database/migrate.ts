import { type Migration, Migrator, sql as raw } from 'kysely';
import { UserError } from '#server/user-error.ts';
import type { Sql } from './database.ts';
import { FOUNDATION } from './migration-001-foundation.ts';
import { ACCOUNTS } from './migration-002-accounts.ts';
import { CASHIER } from './migration-003-cashier.ts';
import { CASINO } from './migration-004-casino.ts';
import { STUDIO } from './migration-005-studio.ts';
import { BONUSES } from './migration-006-bonuses.ts';
import { DESK } from './migration-007-desk.ts';
import { AGENTS } from './migration-008-agents.ts';
import { SHARED_TABLES } from './migration-009-tables.ts';
import { CLUSTER } from './migration-010-cluster.ts';
import { LANGUAGE } from './migration-012-language.ts';
import { SETTINGS } from './migration-013-settings.ts';

/** Applied in order of name. A released migration never changes. */
export const MIGRATIONS: Record<string, readonly string[]> = {
  '001-foundation': FOUNDATION,
  '002-accounts': ACCOUNTS,
  '003-cashier': CASHIER,
  '004-casino': CASINO,
  '005-studio': STUDIO,
  '006-bonuses': BONUSES,
  '007-desk': DESK,
  '008-agents': AGENTS,
  '009-tables': SHARED_TABLES,
  '010-cluster': CLUSTER,
  '012-language': LANGUAGE,
  '013-settings': SETTINGS,
};

export const MIGRATION_NAMES: readonly string[] = Object.keys(MIGRATIONS);

interface MigrateOptions {
  /** In place of all of them. */
  readonly only?: readonly string[];
  /** The caller has begun one on this connection. */
  readonly isInTransaction?: boolean;
}

export function isKnownMigration(name: string): boolean {
  return MIGRATION_NAMES.includes(name);
}

/** None, for a database that was never migrated. */
export async function appliedMigrations(sql: Sql): Promise<string[]> {
  const { rows: tables } = await raw`select where to_regclass('kysely_migration') is not null`.execute(sql);
  if (tables.length === 0) return [];

  const { rows } = await raw<{ name: string }>`select name from kysely_migration order by name`.execute(sql);
  return rows.map(({ name }) => name);
}

export async function migrate(sql: Sql, options: MigrateOptions = {}): Promise<void> {
  const { only = MIGRATION_NAMES, isInTransaction = false } = options;
  const migrations = Object.fromEntries(
    Object.entries(MIGRATIONS)
      .filter(([name]) => only.includes(name))
      .map(([name, statements]): [string, Migration] => [
        name,
        {
          async up(transaction) {
            for (const statement of statements) await raw.raw(statement).execute(transaction);
          },
        },
      ]),
  );

  const migrator = new Migrator({
    db: sql,
    disableTransactions: isInTransaction,
    provider: { getMigrations: async () => migrations },
  });
  const { error } = await migrator.migrateToLatest();

  if (error instanceof Error && /previously executed migration .* is missing/.test(error.message)) {
    throw new UserError('This database was written by a newer Pitchside. Upgrade, or use another database.');
  }
  if (error) throw error;
}
