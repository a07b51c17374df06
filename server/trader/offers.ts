import { TicketStatus } from '#contract/tickets.ts';
import { limitMinor } from '#core/house-rules.ts';
import { acceptTicket, declineTicket, saveTerms } from '#server/bets/decisions.ts';
import { reviewTicket } from '#server/bets/waiting.ts';
import { returnStake } from '#server/bonuses/funding.ts';
import { waitForStaff } from '#server/desk/presence.ts';
import type { Wallet } from '#server/ledger/wallet.ts';
import type { Replica } from '#server/replica.ts';
import type { Sportsbook } from '#server/sportsbook.ts';
import { engineBet, figuresOf, onOfferedTerms } from '#server/tickets/engine-bet.ts';
import { playOf, type StoredTicket, updateTicket } from '#server/tickets/store.ts';
import type { OfferTerms } from '#server/tickets/terms.ts';
import type { Trader } from './trader.ts';

/** Leaves a referred ticket to staff while it is their turn. Then turns it into an offer at the prices of now, or declines it. */
export async function askTrader(
  wallet: Wallet,
  { replica, house, trader }: Sportsbook,
  referred: StoredTicket,
): Promise<void> {
  const staffDueAt = await staffTurn(wallet, trader, referred);
  if (staffDueAt) return updateTicket(wallet.sql, referred.id, { due_at: staffDueAt });
  if (!trader.isAutomatic) return declineTicket(wallet, referred, 'ReferralExpired');

  const review = await reviewTicket(wallet, replica, referred);
  if (!review.ok) return declineTicket(wallet, referred, review.reason.Name);

  const { ticket } = review.value;
  const { currency, terms } = ticket;
  const stakeMinor = BigInt(ticket.stake);
  // The threshold may have been raised or lifted by a restart.
  const threshold = house.risk[currency].referAbove ?? stakeMinor;
  const { lineStakeMinor, price } = trader.review({
    bet: engineBet(ticket),
    prices: ticket.legs.map((leg) => leg.price),
    referAboveMinor: threshold < stakeMinor ? threshold : stakeMinor,
  });
  if (lineStakeMinor === 0n || lineStakeMinor < (limitMinor(terms.rules, currency, 'minStake') ?? 0n)) {
    return declineTicket(wallet, referred, 'MinimumAllowedStakeException');
  }

  await makeOffer(wallet, ticket, { lineStake: String(lineStakeMinor), price }, trader.offerMs);
}

async function staffTurn(wallet: Wallet, trader: Trader, { placed_at }: StoredTicket): Promise<Date | null> {
  if (trader.isAutomatic) return waitForStaff(wallet, placed_at, trader.staffWaitMs);

  const endsAt = new Date(placed_at.getTime() + trader.staffWaitMs);
  return endsAt > wallet.now ? endsAt : null;
}

export async function makeOffer(
  wallet: Wallet,
  ticket: StoredTicket,
  offer: OfferTerms,
  offerMs: number,
): Promise<void> {
  const { id } = ticket;
  await saveTerms(wallet, ticket);
  await updateTicket(wallet.sql, id, {
    status: TicketStatus.NEW_OFFER,
    offer: JSON.stringify(offer),
    due_at: wallet.after(offerMs),
  });

  const amountMinor = figuresOf(onOfferedTerms(ticket, offer)).totalStakeMinor;
  wallet.announce('bets', { Kind: 'offer', BetId: id, amountMinor });
}

/** Strikes the bet on the trader's terms, after the bet delay if it has one; or declines it if they no longer hold. */
export async function takeOffer(
  wallet: Wallet,
  replica: Replica,
  offered: StoredTicket,
  offer: OfferTerms,
): Promise<void> {
  if (Number(offered.due_at) <= wallet.now.getTime()) return declineTicket(wallet, offered, 'OfferExpired');

  const review = await reviewTicket(wallet, replica, onOfferedTerms(offered, offer));
  if (!review.ok) return declineTicket(wallet, offered, review.reason.Name);

  const { ticket, delayMs } = review.value;
  if (delayMs === 0) return acceptTicket(wallet, ticket);

  const costMinor = figuresOf(ticket).totalCostMinor;
  const spareMinor = BigInt(ticket.reserved) - costMinor;
  await saveTerms(wallet, ticket);
  await updateTicket(wallet.sql, ticket.id, {
    status: TicketStatus.DELAYED,
    reserved: String(costMinor),
    due_at: wallet.after(delayMs),
  });
  const release = { kind: 'bet-release', reference: `bet:${ticket.id}`, reserved: -spareMinor } as const;
  await returnStake(wallet, playOf(ticket), release, spareMinor);
  wallet.announce('bets');
}
