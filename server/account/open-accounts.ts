import type { Duties } from '#server/cluster/duties.ts';
import { startDueWork } from '#server/due-work.ts';
import type { Log } from '#server/log.ts';
import { smtpMailer } from '#server/mail/mailer.ts';
import { type MailShelf, Outbox } from '#server/mail/outbox.ts';
import type { Accounts } from './accounts.ts';
import { registrationLists } from './countries.ts';
import { checkNextDocument } from './sandbox-check.ts';

interface AccountParts extends Omit<Accounts, 'lists' | 'mailer' | 'onDocument'> {
  readonly duties: Duties;
  readonly log: Log;
  readonly mailShelf?: MailShelf | undefined;
}

export async function openAccounts({ duties, log, mailShelf, ...given }: AccountParts): Promise<Accounts> {
  const { config, clock } = given;
  const standIn = config.standIns.outbox ? new Outbox(clock, mailShelf) : null;
  const mailer = config.smtp ? await smtpMailer(config.smtp) : standIn;

  const onDocument = config.standIns.documentCheck
    ? duties.add('document checks', (office) =>
        startDueWork("the sandbox's document checks", () => checkNextDocument(office, config), clock, log),
      )
    : () => {};

  return { ...given, mailer, onDocument, lists: registrationLists(config) };
}
