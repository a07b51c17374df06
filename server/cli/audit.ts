import { parseArgs } from 'node:util';
import { appliedMigrations, isKnownMigration, MIGRATION_NAMES } from '#server/database/migrate.ts';
import { auditBooks } from '#server/desk/ledger-audit.ts';
import { UserError } from '#server/user-error.ts';
import { DATA_USAGE, withDatabase } from './open-database.ts';

export const AUDIT_USAGE = `Usage: pitchside audit [options]

Checks the ledger's invariants, and changes nothing. The exit status is 1 if one is broken.
Servers may keep running on PostgreSQL. On the embedded database, stop the server first.

  ${DATA_USAGE}`;

export async function audit(args: string[]): Promise<number> {
  const { values } = parseArgs({ args, options: { data: { type: 'string' } } });

  const findings = await withDatabase({ dataFolder: values.data, mayCreate: false }, async (sql) => {
    const applied = await appliedMigrations(sql);
    if (applied.length === 0) throw new UserError('This database holds no Pitchside data to audit.');
    if (!applied.every(isKnownMigration))
      throw new UserError('This database was written by a newer Pitchside.');
    if (applied.length < MIGRATION_NAMES.length)
      throw new UserError('This database is from an older Pitchside. Start the server once to migrate it.');

    return auditBooks(sql);
  });

  for (const { rule, checked, fault } of findings)
    console.log(fault === null ? `ok      ${rule} (${checked} checked)` : `BROKEN  ${rule}: see ${fault}`);

  const broken = findings.filter(({ fault }) => fault !== null);
  if (broken[0])
    throw new UserError(`The ledger does not balance. ${broken[0].rule}, but not for ${broken[0].fault}.`);

  console.log('The ledger balances.');
  return 0;
}
