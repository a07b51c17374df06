// These shapes are stored as JSON, so a change to one needs a migration. Amounts are minor units, as text.

import type { CreateCashout } from '#contract/routes/cashout.ts';
import type { ChainMode, Teaser } from '#core/bet.ts';
import type { HouseRules } from '#core/house-rules.ts';
import type { OddsChangePolicy } from '#core/odds-change.ts';
import type { Thousandths } from '#core/price.ts';
import type { FeedPosition } from '#server/replica.ts';

/** Where an odd's channel stood, to tell later whether betting on it has stopped meanwhile. */
export interface Watch extends FeedPosition {
  readonly oddId: number;
}

/** What a ticket keeps of the moment when it was placed. */
export interface BetTerms {
  readonly rules: HouseRules;
  /** `as-offered` once the player has taken a trader's offer, whose prices then stand or fall. */
  readonly policy: OddsChangePolicy | 'as-offered';
  readonly watches: readonly Watch[];
  readonly lineStake?: string | undefined;
  readonly stakesBySize?: Readonly<Record<string, string>> | undefined;
  /** The positions of the bankers among the legs. */
  readonly bankers: readonly number[];
  readonly mode?: ChainMode | undefined;
  readonly teaser?: Teaser | undefined;
  readonly cover?: string | undefined;
}

export interface OfferTerms {
  readonly lineStake: string;
  /** Only on a single. */
  readonly price: Thousandths | null;
}

export interface CashoutTerms {
  readonly percent: number;
  readonly least: string;
  readonly watches: readonly Watch[];
  /** Kept for disputes, and never priced from. */
  readonly seen: Pick<CreateCashout, 'amount' | 'CashoutOddsValues'>;
}
