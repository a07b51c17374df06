import type { Selectable } from 'kysely';
import type { SiteConfig } from '#contract/routes/site.ts';
import { type Currency, parseAmount } from '#core/money.ts';
import type { OddsChangePolicy } from '#core/odds-change.ts';
import type { PayoutRules } from '#core/single.ts';
import type { Tables } from '#server/database/tables.ts';
import type { FeedPosition } from '#server/replica.ts';

export type BettingRules = Pick<SiteConfig, 'Limits' | 'Rounding'>;

/** What a ticket keeps of the moment when it was placed. Stored as JSON. */
export interface BetTerms {
  readonly rules: BettingRules;
  readonly policy: OddsChangePolicy;
  /** Where each leg's price channel stood, to tell whether it was suspended during the delay. */
  readonly positions: readonly FeedPosition[];
}

export type BetRow = Selectable<Tables['bets']>;
export type LegRow = Selectable<Tables['bet_legs']>;

export function limitMinor(limit: string, currency: Currency): bigint {
  const parsed = parseAmount(limit, currency);
  if (!parsed.ok) throw new Error(`${limit} is not an amount in ${currency}.`);

  return parsed.value;
}

export function payoutRules({ Limits, Rounding }: BettingRules, currency: Currency): PayoutRules {
  return { rounding: Rounding, maxPayoutMinor: limitMinor(Limits.MaxPayout, currency) };
}
