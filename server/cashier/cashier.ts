import type { RegistrationLists } from '#contract/routes/access.ts';
import type { Sql } from '#server/database/database.ts';
import type { Ledger } from '#server/ledger/ledger.ts';
import type { PaymentProvider } from './provider.ts';

/** What the cashier's commands work with. */
export interface Cashier {
  readonly sql: Sql;
  readonly ledger: Ledger;
  /** Null if the site takes no payments. */
  readonly provider: PaymentProvider | null;
  /** Each with the currencies that it may pay in. */
  readonly countries: RegistrationLists['Countries'];
  /** How long until a withdrawal approves itself; null if it waits for staff. */
  readonly approveAfterMs: number | null;
  /** How long it waits instead while somebody is at the desk. */
  readonly staffWaitMs: number;
  readonly canCancelWithdrawals: boolean;
  readonly preferredMethod: string | null;
  /** Tells the clerk that something is due. */
  wake(): void;
}
