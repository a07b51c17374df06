// The demo's stand-in for an identity check. It looks at a file's name and nothing else.

import type { UserFile } from '#contract/routes/profile.ts';
import { VerificationStatus } from '#contract/users.ts';
import { waitForStaff } from '#server/desk/presence.ts';
import type { Accounts } from './accounts.ts';
import { decideDocument, describeFile, FILE_COLUMNS, type Verdict } from './documents.ts';

const NOTE = 'This was the automatic sandbox check, which verifies nobody.';

export function scheduleSandboxCheck(
  { sql, config, background, clock, ledger }: Accounts,
  userId: number,
  file: UserFile,
): void {
  if (!config.standIns.documentCheck) return;

  background.run('The sandbox document check', async (stopping) => {
    let dueAt: Date | null = new Date(clock.now() + config.accounts.sandboxCheckMs);
    while (dueAt) {
      await clock.sleep(Math.max(0, dueAt.getTime() - clock.now()), stopping);
      if (stopping.aborted) return;

      dueAt = await waitForStaff(
        { sql, now: new Date(clock.now()) },
        new Date(file.SentAt),
        config.desk.waitMs,
      );
    }

    await ledger.withWallet(userId, (wallet) =>
      decideDocument(wallet, file.Id, verdictOn(file.FileName), NOTE),
    );
  });
}

/** Takes up the checks that a restart cut short. */
export async function resumeSandboxChecks(accounts: Accounts): Promise<void> {
  if (!accounts.config.standIns.documentCheck) return;

  const waiting = await accounts.sql
    .selectFrom('documents')
    .select([...FILE_COLUMNS, 'user_id'])
    .where('status', '=', VerificationStatus.PROCESSING)
    .execute();
  for (const row of waiting) scheduleSandboxCheck(accounts, row.user_id, describeFile(row));
}

function verdictOn(fileName: string): Verdict {
  if (/decline/i.test(fileName)) return VerificationStatus.DECLINED;

  return /fail/i.test(fileName) ? VerificationStatus.FAILED : VerificationStatus.ACCEPTED;
}
