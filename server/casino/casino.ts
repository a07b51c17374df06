import type { Features } from '#contract/features.ts';
import type { HouseRules } from '#core/house-rules.ts';
import type { Clock } from '#server/clock.ts';
import type { Sql } from '#server/database/database.ts';
import type { Ledger } from '#server/ledger/ledger.ts';
import type { Log } from '#server/log.ts';
import type { CasinoSettings } from './settings.ts';

/** What the casino's parts share. */
export interface Casino {
  readonly sql: Sql;
  readonly ledger: Ledger;
  readonly clock: Clock;
  readonly log: Log;
  readonly rules: HouseRules;
  readonly settings: CasinoSettings;
  readonly features: Features;
  readonly brandName: string;
  readonly countryHeader: string | undefined;
}
