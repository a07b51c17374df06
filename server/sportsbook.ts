import type { Sql } from './database/database.ts';
import type { House } from './house.ts';
import type { Ledger } from './ledger/ledger.ts';
import type { Replica } from './replica.ts';
import type { Trader } from './trader/trader.ts';

/** What taking, cashing out and settling bets work with. */
export interface Sportsbook {
  readonly sql: Sql;
  readonly ledger: Ledger;
  readonly replica: Replica;
  readonly house: House;
  readonly trader: Trader;
}
