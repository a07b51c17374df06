import { smtpMailer } from '#server/mail/mailer.ts';
import { Outbox } from '#server/mail/outbox.ts';
import type { Accounts } from './accounts.ts';
import { registrationLists } from './countries.ts';
import { resumeSandboxChecks } from './sandbox-check.ts';

export async function openAccounts(given: Omit<Accounts, 'lists' | 'mailer'>): Promise<Accounts> {
  const { config, clock } = given;
  const standIn = config.standIns.outbox ? new Outbox(clock) : null;
  const mailer = config.smtp ? await smtpMailer(config.smtp) : standIn;

  const accounts = { ...given, mailer, lists: registrationLists(config) };
  await resumeSandboxChecks(accounts);
  return accounts;
}
