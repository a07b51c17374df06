// The demo's stand-in for an identity check. It looks at a file's name and nothing else.

import { VerificationStatus } from '#contract/users.ts';
import type { Office } from '#server/cluster/duties.ts';
import type { Config } from '#server/config.ts';
import { waitForStaff } from '#server/desk/presence.ts';
import { decideDocument, type Verdict } from './documents.ts';

const NOTE = 'This was the automatic sandbox check, which verifies nobody.';

/** A step for `startDueWork`: decides the document that has waited longest, unless it is still the staff's turn. */
export async function checkNextDocument({ sql, ledger }: Office, config: Config): Promise<Date | null> {
  const next = await sql
    .selectFrom('documents')
    .select(['id', 'user_id', 'file_name', 'created_at'])
    .where('status', '=', VerificationStatus.PROCESSING)
    .orderBy('created_at')
    .limit(1)
    .executeTakeFirst();
  if (!next) return null;

  const now = ledger.now();
  const checkAt = new Date(next.created_at.getTime() + config.accounts.sandboxCheckMs);
  const later =
    checkAt > now ? checkAt : await waitForStaff({ sql, now }, next.created_at, config.desk.waitMs);
  if (later) return later;

  await ledger.withWallet(next.user_id, (wallet) =>
    decideDocument(wallet, next.id, verdictOn(next.file_name), NOTE),
  );
  return now;
}

function verdictOn(fileName: string): Verdict {
  if (/decline/i.test(fileName)) return VerificationStatus.DECLINED;

  return /fail/i.test(fileName) ? VerificationStatus.FAILED : VerificationStatus.ACCEPTED;
}
