import { describeRefusal } from '#core/describe-refusal.ts';
import { type Currency, formatAmount } from '#core/money.ts';
import type { BetRefusal } from '#core/refusal.ts';
import { type Answer, refuse } from '#server/refusal.ts';

/** The engine's refusal as the API gives it. */
export function refuseByRules(refusal: BetRefusal, currency: Currency): Answer<never> {
  return refuse(refusal.name, describeRefusal(refusal, currency), {
    ...('oddIds' in refusal && { OddIDs: refusal.oddIds }),
    ...('oddId' in refusal && refusal.oddId !== undefined && { OddIDs: [refusal.oddId] }),
    ...('limit' in refusal && { Limit: String(refusal.limit) }),
    ...('limitMinor' in refusal && { Limit: formatAmount(refusal.limitMinor, currency) }),
  });
}
