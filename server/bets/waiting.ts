import { isDeepStrictEqual } from 'node:util';
import type { SelectionTerms } from '#contract/tickets.ts';
import { BetType } from '#core/bet-type.ts';
import { policyCovers } from '#core/odds-change.ts';
import { succeed } from '#core/outcome.ts';
import type { Thousandths } from '#core/price.ts';
import type { HeldOdd } from '#feed/model.ts';
import { selectionOf, selectionTerms } from '#feed/selection-terms.ts';
import type { Wallet } from '#server/ledger/wallet.ts';
import { type Answer, refuse } from '#server/refusal.ts';
import type { Replica } from '#server/replica.ts';
import { checkUndecided } from '#server/settlement/grade-legs.ts';
import { figuresOf } from '#server/tickets/engine-bet.ts';
import type { StoredLeg, StoredTicket } from '#server/tickets/store.ts';
import { acceptTicket, declineTicket } from './decisions.ts';
import { findUnhaltedOdd, type LiveOdd, oddsChanged, unavailable } from './live-price.ts';

/** Of the profit. A live price never stands still for a whole delay, and a move this small is the clock's doing. */
const DRIFT_PERCENT = 5;

export async function endDelay(wallet: Wallet, replica: Replica, ticket: StoredTicket): Promise<void> {
  const review = await reviewTicket(wallet, replica, ticket);

  if (review.ok) await acceptTicket(wallet, review.value.ticket);
  else await declineTicket(wallet, ticket, review.reason.Name);
}

/** A waiting ticket at the prices that it can have now, with its legs' bet delay; or why it cannot stand. */
export async function reviewTicket(
  wallet: Wallet,
  replica: Replica,
  ticket: StoredTicket,
): Promise<Answer<{ ticket: StoredTicket; delayMs: number }>> {
  const open = wallet.checkOpen();
  if (!open.ok) return open;

  const undecided = await checkUndecided(
    wallet.sql,
    ticket.legs.map(({ terms }) => terms),
  );
  if (!undecided.ok) return undecided;

  const legs: StoredLeg[] = [];
  let delayMs = 0;

  for (const leg of ticket.legs) {
    const watch = ticket.terms.watches[leg.position];
    const open = watch ? findUnhaltedOdd(replica, watch) : unavailable(leg.odd_id, 'halted');
    if (!open.ok) return open;
    if (!isSameBet(leg.terms, open.value)) return unavailable(leg.odd_id, 'halted');

    const price = agreedPrice(ticket, leg.price, open.value.odd);
    if (price === null) return oddsChanged(open.value.odd, leg.price);
    legs.push({ ...leg, price });
    delayMs = Math.max(delayMs, open.value.odd.market.BetDelayMs);
  }

  const repriced = { ...ticket, legs };
  return figuresOf(repriced).totalCostMinor > BigInt(ticket.reserved)
    ? refuse('OddsChanged', 'The price has risen, and with it the insurance premium.')
    : succeed({ ticket: repriced, delayMs });
}

/** A source need not suspend at the start or at a score, yet either changes what was picked. */
function isSameBet(picked: SelectionTerms, { match, odd }: LiveOdd): boolean {
  const now = selectionTerms(match, odd.market, odd);
  const countsFromScore = selectionOf(picked).line?.market === 'handicap';

  return (
    now.Match.Type === picked.Match.Type && (!countsFromScore || isDeepStrictEqual(now.Score, picked.Score))
  );
}

/** The feed's price if the player's policy covers it, or else the one that the bet came in at if that has only drifted. */
function agreedPrice(
  { bet_type, terms }: StoredTicket,
  held: Thousandths,
  { Value }: HeldOdd,
): Thousandths | null {
  if (bet_type === BetType.TEASER) return Value;
  if (terms.policy === 'as-offered') return Value >= held ? held : null;

  if (policyCovers(terms.policy, held, Value)) return Value;
  return Math.abs(Value - held) * 100 <= (held - 1000) * DRIFT_PERCENT ? held : null;
}
