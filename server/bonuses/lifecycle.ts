// Invariant: at most one bonus of money runs at a time, and the player's bonus account is its balance.

import { type BonusEnd, BonusStatus, type BonusTerms } from '#contract/bonuses.ts';
import { formatAmount } from '#core/money.ts';
import type { Wallet } from '#server/ledger/wallet.ts';
import { sendMessage } from '#server/messages/send-message.ts';
import {
  changeBonus,
  DAY_MS,
  isOverdue,
  isQueued,
  isRunning,
  moneyInPlay,
  openBonusesOf,
  type StoredBonus,
} from './store.ts';
import { minorOf } from './terms.ts';

/** A bonus that nothing has earned yet. `reference` names the occasion, and must be new to the player. */
export function appendBonus(
  wallet: Wallet,
  reference: string,
  terms: BonusTerms,
  code: string | null = null,
): Promise<StoredBonus> {
  wallet.announce('bonuses');

  return wallet.sql
    .insertInto('bonuses')
    .values({
      user_id: wallet.player.id,
      reference,
      code,
      holds: terms.Kind === 'deposit-match' ? 'money' : terms.Kind,
      status: BonusStatus.APPENDED,
      terms: JSON.stringify(terms),
      created_at: wallet.now,
      expires_at: wallet.after(terms.ValidDays * DAY_MS),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Spins and free bets are active at once. Money waits for its turn. */
export async function grantBonus(
  wallet: Wallet,
  bonus: StoredBonus,
  amountMinor = minorOf(bonus.terms.Amount, bonus.terms.Currency),
): Promise<void> {
  const earned = await changeBonus(wallet, bonus, { amount: String(amountMinor), expires_at: null });

  await (bonus.holds === 'money' ? runningBonus(wallet) : activate(wallet, earned));
}

/** The bonus of money that runs now, once one that is overdue or used up has made way for the next. */
export async function runningBonus(wallet: Wallet): Promise<StoredBonus | undefined> {
  const open = await openBonusesOf(wallet.sql, wallet.player.id).where('holds', '=', 'money').execute();
  const running = open.find(isRunning);
  const next = open.find(isQueued);

  if (running) {
    if (isOverdue(running, wallet.now)) await endBonus(wallet, running, 'expired');
    else if (next && (await isUsedUp(wallet, running))) await endBonus(wallet, running, 'used');
    else return running;
  } else if (!next) return undefined;
  else if (wallet.checkOpen().ok) return activate(wallet, next);
  else await endBonus(wallet, next, 'break');

  return runningBonus(wallet);
}

async function isUsedUp(wallet: Wallet, running: StoredBonus): Promise<boolean> {
  return wallet.bonusMinor <= 0n && (await moneyInPlay(wallet.sql, running)) === 0n;
}

async function activate(wallet: Wallet, bonus: StoredBonus): Promise<StoredBonus> {
  const { id, user_id, reference, holds, terms } = bonus;
  const amountMinor = BigInt(bonus.amount ?? 0);

  if (holds === 'money')
    await wallet.post({ kind: 'bonus-grant', reference: `bonus:${id}`, bonus: amountMinor });
  if (holds === 'free-bet') {
    await wallet.sql
      .insertInto('free_bets')
      .values({ user_id, reference, amount: String(amountMinor) })
      .execute();
  }
  return changeBonus(wallet, bonus, {
    status: BonusStatus.ACTIVE,
    spins_left: terms.Spins,
    expires_at: wallet.after(terms.ValidDays * DAY_MS),
  });
}

/** The caller then lets the next one start, with `runningBonus`. */
export async function endBonus(wallet: Wallet, bonus: StoredBonus, end: BonusEnd): Promise<void> {
  if (bonus.amount === null) return dropBonus(wallet, bonus);

  const endMinor = isRunning(bonus) ? await emptyBonusAccount(wallet, bonus, end) : null;
  await changeBonus(wallet, bonus, {
    status: end === 'released' || end === 'used' ? BonusStatus.COMPLETED : BonusStatus.CANCELED,
    end_reason: end,
    end_balance: endMinor?.toString() ?? null,
    ended_at: wallet.now,
  });
}

/** Gives back a spin or a free bet that was spent on nothing, with at least a day to use it. */
export async function reopenBonus(wallet: Wallet, bonus: StoredBonus): Promise<void> {
  const { expires_at } = bonus;
  const tomorrow = wallet.after(DAY_MS);

  await changeBonus(wallet, bonus, {
    status: BonusStatus.ACTIVE,
    end_reason: null,
    ended_at: null,
    expires_at: expires_at && expires_at < tomorrow ? tomorrow : expires_at,
  });
}

/** No deposit earned it, so its code is free again. */
async function dropBonus(wallet: Wallet, { id, code }: StoredBonus): Promise<void> {
  await wallet.sql.deleteFrom('bonuses').where('id', '=', id).execute();
  await wallet.sql
    .updateTable('bonus_codes')
    .set((row) => ({ uses: row('uses', '-', 1) }))
    .where('code', '=', code)
    .execute();
  wallet.announce('bonuses');
}

/** A debt that a correction left there is written off: cash never pays for bonus money. */
async function emptyBonusAccount(wallet: Wallet, { id }: StoredBonus, end: BonusEnd): Promise<bigint> {
  const { sql, player, now, bonusMinor } = wallet;
  const reference = `bonus:${id}`;
  const isReleased = end === 'released' && bonusMinor > 0n;

  await wallet.post(
    isReleased
      ? { kind: 'bonus-release', reference, bonus: -bonusMinor, cash: bonusMinor }
      : { kind: 'bonus-forfeit', reference, bonus: -bonusMinor },
  );
  if (bonusMinor <= 0n) return 0n;

  const money = `${formatAmount(bonusMinor, player.currency)} ${player.currency}`;
  const message = isReleased
    ? {
        subject: 'Your bonus is now cash',
        body: `The wagering is done, and ${money} has moved to your cash.`,
      }
    : {
        subject: 'Your bonus has expired',
        body: `Its time ran out, and ${money} of bonus money was removed.`,
      };
  if (isReleased || end === 'expired') await sendMessage(sql, player.id, message, now);

  return bonusMinor;
}
