import { TicketStatus } from '#contract/tickets.ts';
import { succeed } from '#core/outcome.ts';
import type { Thousandths } from '#core/price.ts';
import type { Wallet } from '#server/ledger/wallet.ts';
import type { Answer } from '#server/refusal.ts';
import type { Replica } from '#server/replica.ts';
import { agreePrice, findOpenOdd, unavailable } from './live-price.ts';
import type { BetRow, LegRow } from './terms.ts';

/** Accepts a delayed bet at the prices of now, or declines it and returns the stake. */
export async function endDelay(
  wallet: Wallet,
  replica: Replica,
  bet: BetRow,
  legs: readonly LegRow[],
): Promise<void> {
  const stake = BigInt(bet.stake);
  const prices = pricesAfterDelay(replica, bet, legs);
  const update = wallet.sql.updateTable('bets').where('id', '=', bet.id);

  if (prices.ok) {
    for (const [position, price] of prices.value.entries()) {
      await wallet.sql
        .updateTable('bet_legs')
        .set({ price })
        .where('bet_id', '=', bet.id)
        .where('position', '=', position)
        .execute();
    }
    await update.set({ status: TicketStatus.ACCEPTED, due_at: wallet.now }).execute();
  } else {
    await update
      .set({
        status: TicketStatus.DECLINED,
        decline_reason: prices.reason.Name,
        settled_at: wallet.now,
        due_at: null,
      })
      .execute();
  }

  await wallet.post({
    kind: 'bet-decision',
    reference: `bet:${bet.id}`,
    reserved: -stake,
    cash: prices.ok ? 0n : stake,
  });
  wallet.announce({ Invalidate: ['bets'] });
}

function pricesAfterDelay(
  replica: Replica,
  { terms }: BetRow,
  legs: readonly LegRow[],
): Answer<Thousandths[]> {
  const prices: Thousandths[] = [];

  for (const leg of legs) {
    const open = findOpenOdd(replica, leg.odd_id);
    if (!open.ok) return open;

    const position = terms.positions[leg.position];
    if (!position || replica.wasHaltedSince(open.value.odd.market, position))
      return unavailable(leg.odd_id, 'suspended');

    const price = agreePrice(open.value.odd, leg.price, terms.policy);
    if (!price.ok) return price;
    prices.push(price.value);
  }

  return succeed(prices);
}
