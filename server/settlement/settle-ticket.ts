import { isDeepStrictEqual } from 'node:util';
import { isPayoutCertain } from '#core/gross-return.ts';
import type { BetFigures } from '#core/price-bet.ts';
import { markFreeBet } from '#server/bets/free-bets.ts';
import { countPlay } from '#server/bonuses/count-play.ts';
import { payReturn } from '#server/bonuses/funding.ts';
import type { Wallet } from '#server/ledger/wallet.ts';
import { engineBet, figuresOf } from '#server/tickets/engine-bet.ts';
import { playOf, type StoredTicket, updateLeg, updateTicket } from '#server/tickets/store.ts';
import { countedStakes } from './counted-stakes.ts';
import { gradeLegs } from './grade-legs.ts';

/**
 * Brings an accepted ticket in line with the latest stored results, by posting the difference between what
 * it is owed and what it was paid. That one rule settles, resettles and rolls back, and is safe to repeat.
 */
export async function settleTicket(wallet: Wallet, before: StoredTicket): Promise<void> {
  await updateTicket(wallet.sql, before.id, { due_at: null });

  const ticket = { ...before, legs: await gradeLegs(wallet.sql, before) };
  const changedLegs = ticket.legs.filter((leg) => !isDeepStrictEqual(leg, before.legs[leg.position]));
  if (changedLegs.length === 0) return;

  const figures = figuresOf(ticket);
  if (!(await moveFreeBet(wallet, before, figures.isFreeBetReturned))) return;

  for (const leg of changedLegs) {
    await updateLeg(wallet.sql, leg, {
      result: leg.result,
      dead_heat: leg.dead_heat && JSON.stringify(leg.dead_heat),
      final_score: leg.final_score && JSON.stringify(leg.final_score),
    });
  }
  wallet.announce('bets');

  if (BigInt(ticket.running_stake) === 0n) return;

  const outcome = isPayoutCertain(engineBet(ticket), ticket.terms.rules) ? outcomeOf(ticket, figures) : null;
  await pay(wallet, ticket, outcome, outcome ? figures.payoutMinor : 0n);
  if (ticket.free_bet_id === null) await countPlay(wallet, playOf(ticket), outcome && countedStakes(ticket));
}

/**
 * A wholly void free bet gives its token back, and needs it again to be anything but void. False if the
 * player has spent it since: the ticket then stays void, or one token would have made two bets.
 */
async function moveFreeBet(wallet: Wallet, before: StoredTicket, isReturned: boolean): Promise<boolean> {
  if (before.free_bet_id === null || figuresOf(before).isFreeBetReturned === isReturned) return true;

  return markFreeBet(wallet, before.free_bet_id, isReturned ? 'unspent' : 'spent');
}

async function pay(
  wallet: Wallet,
  ticket: StoredTicket,
  outcome: StoredTicket['outcome'],
  owedMinor: bigint,
): Promise<void> {
  const paidMinor = BigInt(ticket.payout);
  if (outcome === ticket.outcome && owedMinor === paidMinor) return;

  const settlements = ticket.settlements + 1;
  const isFirst = settlements === 1;
  await updateTicket(wallet.sql, ticket.id, {
    outcome,
    payout: String(owedMinor),
    settlements,
    settled_at: outcome && wallet.now,
  });
  const kind = isFirst ? 'bet-payout' : 'bet-correction';
  await payReturn(
    wallet,
    playOf(ticket),
    { kind, reference: `bet:${ticket.id}:${settlements}` },
    owedMinor,
    paidMinor,
  );
  wallet.announce('bets', {
    Kind: isFirst && outcome ? outcome : 'resettled',
    BetId: ticket.id,
    amountMinor: owedMinor,
  });
}

function outcomeOf(
  ticket: StoredTicket,
  { payoutMinor, premiumMinor, isFreeBetReturned }: BetFigures,
): StoredTicket['outcome'] {
  const costMinor = ticket.free_bet_id === null ? BigInt(ticket.running_stake) + premiumMinor : 0n;
  if (payoutMinor > costMinor) return 'won';

  return payoutMinor > 0n || isFreeBetReturned ? 'returned' : 'lost';
}
