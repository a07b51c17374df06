import type { Verdict } from '#contract/market.ts';
import { LineResult } from '#core/leg.ts';
import { exactPrice } from '#core/price.ts';
import { singlePayout } from '#core/single.ts';
import type { ResultsRecord } from '#server/leader/records.ts';
import { latestResults } from '#server/leader/store.ts';
import type { Wallet } from '#server/ledger/wallet.ts';
import { type BetRow, type LegRow, payoutRules } from './terms.ts';

/**
 * Brings an accepted bet in line with the latest stored results, by posting the difference between what
 * it is owed and what it was paid. That one rule settles, resettles and rolls back, and is safe to repeat.
 */
export async function settleBet(wallet: Wallet, bet: BetRow, legs: readonly LegRow[]): Promise<void> {
  const [leg] = legs;
  if (!leg) throw new Error(`Bet ${bet.id} has no leg.`);

  const results = await latestResults(wallet.sql, [leg.match_id]);
  const verdict = verdictOf(bet, leg, results.get(leg.match_id));
  const isSettled = verdict.result !== LineResult.PENDING;
  const rules = payoutRules(bet.terms.rules, bet.currency);
  const owed = isSettled
    ? singlePayout(BigInt(bet.stake), { price: exactPrice(leg.price), ...verdict }, rules)
    : 0n;

  const update = wallet.sql.updateTable('bets').where('id', '=', bet.id).set({ due_at: null });
  if (verdict.result === leg.result && owed === BigInt(bet.payout)) {
    await update.execute();
    return;
  }

  const settlements = bet.settlements + 1;
  await update
    .set({ payout: String(owed), settlements, settled_at: isSettled ? wallet.now : null })
    .execute();
  await wallet.sql
    .updateTable('bet_legs')
    .set({ result: verdict.result })
    .where('bet_id', '=', bet.id)
    .execute();
  await wallet.post({
    kind: settlements === 1 ? 'bet-payout' : 'bet-correction',
    reference: `bet:${bet.id}:${settlements}`,
    cash: owed - BigInt(bet.payout),
  });
  wallet.announce({ Invalidate: ['bets'] });
}

function verdictOf(bet: BetRow, leg: LegRow, results: ResultsRecord | undefined): Verdict {
  const placedAtMs = bet.placed_at.getTime();
  const isCancelled = results?.cancellations.some(
    ({ marketId, fromMs, toMs }) => marketId === leg.market_id && fromMs <= placedAtMs && placedAtMs <= toMs,
  );
  if (isCancelled) return { result: LineResult.CANCELLED };

  return results?.verdicts.find(([oddId]) => oddId === leg.odd_id)?.[1] ?? { result: LineResult.PENDING };
}
