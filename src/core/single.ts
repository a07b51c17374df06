import { type Leg, legMultiplier } from './leg.ts';
import { multiply, type Rounding, ratio, round } from './rational.ts';

/** The operator's terms that decide a payout. A ticket keeps the ones that it was placed under. */
export interface PayoutRules {
  readonly rounding?: Rounding;
  readonly maxPayoutMinor?: bigint;
}

export function singlePayout(stakeMinor: bigint, leg: Leg, rules: PayoutRules = {}): bigint {
  const payoutMinor = round(multiply(ratio(stakeMinor), legMultiplier(leg)), rules.rounding);
  const capMinor = rules.maxPayoutMinor ?? payoutMinor;

  return payoutMinor < capMinor ? payoutMinor : capMinor;
}
