import type { Generated } from 'kysely';
import type { BonusEnd, BonusStatus, BonusTerms } from '#contract/bonuses.ts';
import type { Product } from '#contract/history.ts';
import type { Json, Minor } from './columns.ts';

export interface BonusTables {
  bonus_codes: {
    code: string;
    /** In EUR. */
    terms: Json<BonusTerms>;
    uses: Generated<number>;
    max_uses: number | null;
    starts_at: Date | null;
    ends_at: Date | null;
    assignee_id: number | null;
    is_listed: boolean;
    /** Its place among the configuration's offers. Null for a code that staff made. */
    config_position: number | null;
    created_at: Date;
  };
  bonuses: {
    id: Generated<number>;
    user_id: number;
    /** The occasion, for which a player gets one bonus at most. A free bet's token shares it. */
    reference: string;
    code: string | null;
    holds: 'money' | 'free-spins' | 'free-bet';
    status: BonusStatus;
    terms: Json<BonusTerms>;
    /** The money, the free bet or each spin's stake. Null while the bonus awaits its deposit. */
    amount: Minor | null;
    wagered: Generated<Minor>;
    spins_left: number | null;
    end_reason: BonusEnd | null;
    end_balance: Minor | null;
    created_at: Date;
    expires_at: Date | null;
    ended_at: Date | null;
  };
  /** How each ticket or round was paid for, and what it counts for. */
  plays: {
    product: Product;
    reference: string;
    user_id: number;
    /** The bonus that ran when the stake was taken. */
    bonus_id: number | null;
    cost: Generated<Minor>;
    bonus_cost: Generated<Minor>;
    counted_stake: Generated<Minor>;
    wagering: Generated<Minor>;
    millipoints: Generated<string>;
    settled_at: Date | null;
  };
  loyalty_accounts: { user_id: number; millipoints: Generated<string>; spins_used: Generated<number> };
}
