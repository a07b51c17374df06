// What a deposit earns, and what a withdrawal costs.

import type { Forfeit } from '#contract/routes/bonuses.ts';
import { formatAmount, parseAmount } from '#core/money.ts';
import { succeed } from '#core/outcome.ts';
import type { Wallet } from '#server/ledger/wallet.ts';
import { type Answer, refuse } from '#server/refusal.ts';
import { endBonus, grantBonus, runningBonus } from './lifecycle.ts';
import { isOverdue, isQueued, moneyInPlay, openBonusesOf } from './store.ts';
import { minorOf } from './terms.ts';

/** A deposit earns the bonus that it names; or else the oldest appended one that no other deposit names. */
export async function rewardDeposit(
  wallet: Wallet,
  depositMinor: bigint,
  code: string | null,
): Promise<void> {
  const { sql, player, now } = wallet;
  const named = sql
    .selectFrom('payments')
    .select('bonus_code')
    .where('user_id', '=', player.id)
    .where('ended_at', 'is', null)
    .where('bonus_code', 'is not', null);
  const appended = openBonusesOf(sql, player.id).where('amount', 'is', null);
  const chosen = await (code
    ? appended.where('code', '=', code)
    : appended.where('code', 'not in', named)
  ).execute();

  const bonus = chosen.find(
    (each) => !isOverdue(each, now) && depositMinor >= minorOf(each.terms.MinDeposit ?? '0', player.currency),
  );
  if (!bonus) return;

  const { Amount, Percent } = bonus.terms;
  const mostMinor = minorOf(Amount, player.currency);
  const matchMinor = Percent === null ? mostMinor : (depositMinor * BigInt(Percent)) / 100n;
  if (matchMinor > 0n) await grantBonus(wallet, bonus, matchMinor < mostMinor ? matchMinor : mostMinor);
}

async function forfeitOf(wallet: Wallet): Promise<Record<keyof Forfeit, bigint>> {
  const { sql, player } = wallet;
  const running = await runningBonus(wallet);
  const queued = (await openBonusesOf(sql, player.id).execute()).filter(isQueued);

  const Balance = wallet.bonusMinor > 0n ? wallet.bonusMinor : 0n;
  const InPlay = running ? await moneyInPlay(sql, running) : 0n;
  const Queued = queued.reduce((sum, { amount }) => sum + BigInt(amount ?? 0), 0n);
  return { Amount: Balance + InPlay + Queued, Balance, InPlay, Queued };
}

export async function describeForfeit(wallet: Wallet): Promise<Forfeit> {
  const { Amount, Balance, InPlay, Queued } = await forfeitOf(wallet);
  const show = (minor: bigint): string => formatAmount(minor, wallet.player.currency);

  return { Amount: show(Amount), Balance: show(Balance), InPlay: show(InPlay), Queued: show(Queued) };
}

/** Cancels all bonus money for a withdrawal, provided that the player agreed to lose at least that much. */
export async function forfeitForWithdrawal(wallet: Wallet, agreed = '0'): Promise<Answer<null>> {
  const { sql, player } = wallet;
  const { Amount: lostMinor } = await forfeitOf(wallet);
  if (lostMinor === 0n) return succeed(null);

  const seen = parseAmount(agreed, player.currency);
  if (!seen.ok || seen.value < lostMinor) {
    const Amount = formatAmount(lostMinor, player.currency);
    return refuse(
      'BonusForfeitUnconfirmed',
      `A withdrawal now forfeits ${Amount} ${player.currency} of bonus money. Agree to that, or finish its wagering first.`,
      { Field: 'Forfeit', Limit: Amount },
    );
  }

  const earned = openBonusesOf(sql, player.id).where('holds', '=', 'money').where('amount', 'is not', null);
  for (const bonus of await earned.execute()) await endBonus(wallet, bonus, 'withdrawal');

  return succeed(null);
}
