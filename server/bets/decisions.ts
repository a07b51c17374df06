import type { RefusalName } from '#contract/refusals.ts';
import { TicketStatus } from '#contract/tickets.ts';
import { countPlay } from '#server/bonuses/count-play.ts';
import { returnStake } from '#server/bonuses/funding.ts';
import type { Wallet } from '#server/ledger/wallet.ts';
import { figuresOf } from '#server/tickets/engine-bet.ts';
import { playOf, type StoredTicket, updateLeg, updateTicket } from '#server/tickets/store.ts';
import { markFreeBet } from './free-bets.ts';

/** Stores the terms and prices that a waiting ticket has been changed to. */
export async function saveTerms({ sql }: Wallet, ticket: StoredTicket): Promise<void> {
  const stake = String(figuresOf(ticket).totalStakeMinor);

  await updateTicket(sql, ticket.id, { terms: JSON.stringify(ticket.terms), stake, running_stake: stake });
  for (const leg of ticket.legs) await updateLeg(sql, leg, { price: leg.price });
}

/** The house takes the cost from the reserve, and the player gets back the rest. */
export async function acceptTicket(wallet: Wallet, ticket: StoredTicket): Promise<void> {
  const { totalStakeMinor, totalCostMinor } = figuresOf(ticket);

  await saveTerms(wallet, ticket);
  await updateTicket(wallet.sql, ticket.id, {
    status: TicketStatus.ACCEPTED,
    reserved: '0',
    due_at: wallet.now,
  });
  await emptyReserve(wallet, ticket, totalCostMinor);
  wallet.announce('bets', { Kind: 'accepted', BetId: ticket.id, amountMinor: totalStakeMinor });
}

export async function declineTicket(
  wallet: Wallet,
  ticket: StoredTicket,
  reason: RefusalName,
): Promise<void> {
  await updateTicket(wallet.sql, ticket.id, {
    status: TicketStatus.DECLINED,
    decline_reason: reason,
    reserved: '0',
    settled_at: wallet.now,
    due_at: null,
  });
  await emptyReserve(wallet, ticket, 0n);
  if (ticket.free_bet_id !== null) await markFreeBet(wallet, ticket.free_bet_id, 'unspent');
  else await countPlay(wallet, playOf(ticket), []);
  wallet.announce('bets', {
    Kind: 'declined',
    BetId: ticket.id,
    amountMinor: BigInt(ticket.stake),
    Reason: reason,
  });
}

function emptyReserve(wallet: Wallet, { id, reserved }: StoredTicket, costMinor: bigint): Promise<void> {
  const heldMinor = BigInt(reserved);
  const move = { kind: 'bet-decision', reference: `bet:${id}`, reserved: -heldMinor } as const;

  return returnStake(wallet, playOf({ id }), move, heldMinor - costMinor);
}
