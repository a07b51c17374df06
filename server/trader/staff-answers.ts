// What a person at the desk can say to a referred ticket. A refusal leaves the ticket as it was.

import type { RefusalName } from '#contract/refusals.ts';
import { TicketStatus } from '#contract/tickets.ts';
import { BetType } from '#core/bet-type.ts';
import { limitMinor } from '#core/house-rules.ts';
import { formatAmount, parseAmount } from '#core/money.ts';
import { succeed } from '#core/outcome.ts';
import { formatPrice, parsePrice, type Thousandths } from '#core/price.ts';
import { countLines } from '#core/stakes.ts';
import { acceptTicket, declineTicket, saveTerms } from '#server/bets/decisions.ts';
import { reviewTicket } from '#server/bets/waiting.ts';
import type { Wallet } from '#server/ledger/wallet.ts';
import { type Answer, refuseField } from '#server/refusal.ts';
import type { Replica } from '#server/replica.ts';
import type { Sportsbook } from '#server/sportsbook.ts';
import { engineBet, onOfferedTerms } from '#server/tickets/engine-bet.ts';
import { type StoredTicket, updateTicket } from '#server/tickets/store.ts';
import { makeOffer } from './offers.ts';

export async function decline(wallet: Wallet, ticket: StoredTicket, why: RefusalName): Promise<Answer<null>> {
  await declineTicket(wallet, ticket, why);

  return succeed(null);
}

/** A live bet still serves its delay. */
export async function acceptAsAsked(
  wallet: Wallet,
  replica: Replica,
  referred: StoredTicket,
): Promise<Answer<null>> {
  const review = await reviewTicket(wallet, replica, referred);
  if (!review.ok) return decline(wallet, referred, review.reason.Name);

  const { ticket, delayMs } = review.value;
  if (delayMs === 0) {
    await acceptTicket(wallet, ticket);
  } else {
    await saveTerms(wallet, ticket);
    await updateTicket(wallet.sql, ticket.id, {
      status: TicketStatus.DELAYED,
      due_at: wallet.after(delayMs),
    });
    wallet.announce('bets');
  }
  return succeed(null);
}

export async function offerOwnTerms(
  wallet: Wallet,
  { replica, trader }: Sportsbook,
  referred: StoredTicket,
  { Stake, Value }: { readonly Stake?: string | undefined; readonly Value?: string | undefined },
): Promise<Answer<null>> {
  const lineStake = readLineStake(referred, Stake);
  if (!lineStake.ok) return lineStake;

  const price = readPrice(referred, Value);
  if (!price.ok) return price;

  const offer = { lineStake: String(lineStake.value), price: price.value };
  if (offer.lineStake === referred.terms.lineStake && offer.price === null)
    return refuseField('Stake', 'an offer must lower the stake or the price');

  // An offered price stands in for the one asked for, so it can save a ticket whose price has fallen.
  const hasPrice = offer.price !== null;
  const review = await reviewTicket(wallet, replica, hasPrice ? onOfferedTerms(referred, offer) : referred);
  if (!review.ok) {
    return hasPrice && review.reason.Name === 'OddsChanged'
      ? refuseField('Value', "must not be above the feed's price")
      : decline(wallet, referred, review.reason.Name);
  }

  await makeOffer(wallet, hasPrice ? referred : review.value.ticket, offer, trader.offerMs);
  return succeed(null);
}

/** The total is shared among the lines, rounding down. */
function readLineStake(ticket: StoredTicket, total: string | undefined): Answer<bigint> {
  const { currency, terms } = ticket;
  const askedMinor = BigInt(ticket.stake);
  const offered = total === undefined ? succeed(askedMinor) : parseAmount(total.trim(), currency);
  if (!offered.ok) return refuseField('Stake', `expected an amount of ${currency}`);

  const lines = BigInt(countLines(engineBet(ticket)));
  const leastMinor = (limitMinor(terms.rules, currency, 'minStake') || 1n) * lines;
  if (offered.value >= leastMinor && offered.value <= askedMinor) return succeed(offered.value / lines);

  const [least, most] = [leastMinor, askedMinor].map((minor) => formatAmount(minor, currency));
  return refuseField('Stake', `must be from ${least} to ${most} ${currency}`);
}

/** Null where the price stays. */
function readPrice(
  { bet_type, legs: [leg] }: StoredTicket,
  text: string | undefined,
): Answer<Thousandths | null> {
  if (text === undefined) return succeed(null);
  if (bet_type !== BetType.SINGLE || !leg) return refuseField('Value', 'only a single can get another price');

  const price = parsePrice(text.trim());
  if (price === null) return refuseField('Value', 'expected a decimal price above 1, such as 1.85');
  if (price > leg.price)
    return refuseField('Value', `must not be above the ${formatPrice(leg.price)} asked for`);

  return succeed(price === leg.price ? null : price);
}
