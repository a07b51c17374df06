import { TicketStatus } from '#contract/tickets.ts';
import { rulesForCurrency } from '#core/house-rules.ts';
import type { OddsChangePolicy } from '#core/odds-change.ts';
import { priceBet } from '#core/price-bet.ts';
import { totalStake } from '#core/stakes.ts';
import { takeStake } from '#server/bonuses/funding.ts';
import type { Wallet } from '#server/ledger/wallet.ts';
import type { Sportsbook } from '#server/sportsbook.ts';
import { termsOfBet } from '#server/tickets/engine-bet.ts';
import { playOf } from '#server/tickets/store.ts';
import type { BetTerms } from '#server/tickets/terms.ts';
import type { Draft } from './draft-bet.ts';
import { markFreeBet } from './free-bets.ts';

interface Order {
  readonly requestId: string;
  readonly freeBetId: number | null;
  readonly policy: OddsChangePolicy;
}

/** Stores one checked ticket and takes its cost: for the house, or into the reserve if the ticket must wait. */
export async function issueTicket(
  wallet: Wallet,
  sportsbook: Sportsbook,
  bet: Draft,
  order: Order,
): Promise<void> {
  const rules = rulesForCurrency(sportsbook.house.rules, bet.currency);
  const { totalStakeMinor, totalCostMinor } = priceBet(bet, rules);
  const { status, waitMs } = firstStatus(sportsbook, bet);
  const isAccepted = status === TicketStatus.ACCEPTED;
  const reservedMinor = isAccepted ? 0n : totalCostMinor;
  const terms: BetTerms = {
    ...termsOfBet(bet),
    rules,
    policy: order.policy,
    watches: bet.legs.map(({ watch }) => watch),
  };

  const { id } = await wallet.sql
    .insertInto('bets')
    .values({
      user_id: wallet.player.id,
      request_id: order.requestId,
      bet_type: bet.type,
      status,
      currency: bet.currency,
      stake: String(totalStakeMinor),
      running_stake: String(totalStakeMinor),
      reserved: String(reservedMinor),
      free_bet_id: order.freeBetId,
      terms: JSON.stringify(terms),
      placed_at: wallet.now,
      due_at: wallet.after(waitMs),
    })
    .returning('id')
    .executeTakeFirstOrThrow();

  const legs = bet.legs.map(({ selection, current, terms }, position) => ({
    bet_id: id,
    position,
    match_id: selection.matchId,
    market_id: selection.marketId,
    odd_id: selection.oddId,
    price: current,
    terms: JSON.stringify(terms),
  }));
  await wallet.sql.insertInto('bet_legs').values(legs).execute();

  if (order.freeBetId !== null) await markFreeBet(wallet, order.freeBetId, 'spent');
  else
    await takeStake(
      wallet,
      playOf({ id }),
      { kind: 'bet-stake', reference: `bet:${id}`, reserved: reservedMinor },
      totalCostMinor,
    );
  wallet.announce(
    'bets',
    isAccepted ? { Kind: 'accepted', BetId: id, amountMinor: totalStakeMinor } : undefined,
  );
}

function firstStatus({ house, trader }: Sportsbook, bet: Draft): { status: TicketStatus; waitMs: number } {
  const { referAbove } = house.risk[bet.currency];
  // The house chose a free bet's stake itself.
  if (!bet.isFreeBet && referAbove !== null && totalStake(bet) > referAbove) {
    return { status: TicketStatus.PENDING, waitMs: trader.answerMs };
  }

  const waitMs = Math.max(...bet.legs.map(({ delayMs }) => delayMs));
  return { status: waitMs > 0 ? TicketStatus.DELAYED : TicketStatus.ACCEPTED, waitMs };
}
