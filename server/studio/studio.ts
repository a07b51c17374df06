import type { Clock } from '#server/clock.ts';
import type { Sql } from '#server/database/database.ts';
import type { Commands } from './commands.ts';
import type { Till } from './till.ts';
import type { WalletClient } from './wallet-client.ts';

/** What the house games work with. They reach players and money only through the wallet API, as an outsider would. */
export interface Studio {
  readonly sql: Sql;
  readonly clock: Clock;
  readonly wallet: WalletClient;
  readonly till: Till;
  readonly commands: Commands;
}
