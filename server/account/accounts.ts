import type { RegistrationLists } from '#contract/routes/access.ts';
import type { Sessions } from '#server/auth/sessions.ts';
import type { Background } from '#server/background.ts';
import type { Clock } from '#server/clock.ts';
import type { Config } from '#server/config.ts';
import type { Sql } from '#server/database/database.ts';
import type { Ledger } from '#server/ledger/ledger.ts';
import type { Translations } from '#server/localization/translations.ts';
import type { Mailer } from '#server/mail/mailer.ts';

/** What the account's routes work with. */
export interface Accounts {
  readonly sql: Sql;
  readonly ledger: Ledger;
  readonly sessions: Sessions;
  readonly clock: Clock;
  readonly config: Config;
  readonly lists: RegistrationLists;
  readonly background: Background;
  /** Null outside demo mode when no SMTP server is configured. */
  readonly mailer: Mailer | null;
  readonly translations: Translations;
  /** Where mailed links lead. It never comes from a request, whose `Host` is the sender's to choose. */
  siteUrl(): string;
  onDocument(): void;
}
