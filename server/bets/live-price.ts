import type { Availability } from '#contract/market.ts';
import type { Match } from '#contract/match.ts';
import { type OddsChangePolicy, policyCovers } from '#core/odds-change.ts';
import { succeed } from '#core/outcome.ts';
import { formatPrice, type Thousandths } from '#core/price.ts';
import { availabilityOf } from '#feed/availability.ts';
import type { HeldOdd } from '#feed/model.ts';
import { type Answer, refuse } from '#server/refusal.ts';
import type { Replica } from '#server/replica.ts';

export interface OpenOdd {
  readonly match: Match;
  /** Part of the live model: read it before the next `await`. */
  readonly odd: HeldOdd;
}

const WHY_NOT: Record<Exclude<Availability, 'open'>, string> = {
  stale: 'has no current price, because its feed is interrupted',
  suspended: 'is suspended',
  closed: 'is closed',
  'display-only': 'is shown for information and takes no bets',
  unpriced: 'has no price at the moment',
};

export function unavailable(oddId: number, why: keyof typeof WHY_NOT): Answer<never> {
  return refuse('SelectionUnavailable', `Selection ${oddId} ${WHY_NOT[why]}.`, { OddIDs: [oddId] });
}

export function findOpenOdd(replica: Replica, oddId: number): Answer<OpenOdd> {
  const odd = replica.model.odds.get(oddId);
  const match = odd && replica.model.matches.get(odd.market.book.matchId);
  if (!odd || !match)
    return refuse('SelectionUnavailable', `Selection ${oddId} is not on offer.`, { OddIDs: [oddId] });

  const availability = replica.isFresh ? availabilityOf(replica.model, odd) : 'stale';
  return availability === 'open' ? succeed({ match, odd }) : unavailable(oddId, availability);
}

/** The price that the player gets is always the feed's. Theirs only says what they agreed to. */
export function agreePrice(odd: HeldOdd, seen: Thousandths, policy: OddsChangePolicy): Answer<Thousandths> {
  if (policyCovers(policy, seen, odd.Value)) return succeed(odd.Value);

  const message = `The price of selection ${odd.ID} is ${formatPrice(odd.Value)}, not ${formatPrice(seen)}.`;
  return refuse('OddsChanged', message, { OddIDs: [odd.ID] });
}
