import type { Availability } from '#contract/market.ts';
import type { Match } from '#contract/match.ts';
import { succeed } from '#core/outcome.ts';
import { formatPrice, type Thousandths } from '#core/price.ts';
import { availabilityOf } from '#feed/availability.ts';
import type { HeldOdd } from '#feed/model.ts';
import { type Answer, refuse } from '#server/refusal.ts';
import type { Replica } from '#server/replica.ts';
import type { Watch } from '#server/tickets/terms.ts';

export interface LiveOdd {
  readonly match: Match;
  /** Part of the live model: read it before the next `await`. */
  readonly odd: HeldOdd;
}

const WHY_NOT: Record<Exclude<Availability, 'open'> | 'halted' | 'missing', string> = {
  stale: 'has no current price, because its feed is interrupted',
  suspended: 'is suspended',
  closed: 'is closed',
  'display-only': 'is shown for information and takes no bets',
  unpriced: 'has no price at the moment',
  halted: 'was suspended meanwhile',
  missing: 'is not on offer',
};

export function unavailable(oddId: number, why: keyof typeof WHY_NOT): Answer<never> {
  return refuse('SelectionUnavailable', `Selection ${oddId} ${WHY_NOT[why]}.`, { OddIDs: [oddId] });
}

export function findOdd({ model }: Replica, oddId: number): LiveOdd | undefined {
  const odd = model.odds.get(oddId);
  const match = odd && model.matches.get(odd.market.book.matchId);

  return odd && match && { match, odd };
}

export function findOpenOdd(replica: Replica, oddId: number): Answer<LiveOdd> {
  const found = findOdd(replica, oddId);
  if (!found) return unavailable(oddId, 'missing');

  const availability = availabilityNow(replica, found.odd);
  return availability === 'open' ? succeed(found) : unavailable(oddId, availability);
}

export function availabilityNow(replica: Replica, odd: HeldOdd): Availability {
  const availability = availabilityOf(replica.model, odd);

  return replica.isFresh || availability === 'closed' ? availability : 'stale';
}

export function watchOf({ ID, market: { book } }: HeldOdd): Watch {
  return { oddId: ID, epoch: book.epoch, sequence: book.sequence };
}

/** An odd that has been open all the time since the watch was set. */
export function findUnhaltedOdd(replica: Replica, watch: Watch): Answer<LiveOdd> {
  const open = findOpenOdd(replica, watch.oddId);

  return open.ok && replica.wasHaltedSince(open.value.odd.market, watch)
    ? unavailable(watch.oddId, 'halted')
    : open;
}

export function oddsChanged(odd: HeldOdd, seen: Thousandths): Answer<never> {
  const message = `The price of selection ${odd.ID} is ${formatPrice(odd.Value)}, not ${formatPrice(seen)}.`;

  return refuse('OddsChanged', message, { OddIDs: [odd.ID] });
}
