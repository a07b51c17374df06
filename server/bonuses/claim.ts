import { TransactionStatus } from '#contract/payments.ts';
import { succeed } from '#core/outcome.ts';
import { type Counter, countAttempt, forgiveAttempt } from '#server/auth/attempts.ts';
import type { Sql } from '#server/database/database.ts';
import type { Wallet } from '#server/ledger/wallet.ts';
import { type Answer, refuse } from '#server/refusal.ts';
import type { StoredCode } from './codes.ts';
import { appendBonus, grantBonus } from './lifecycle.ts';
import { bonusesOf, changeBonus, DAY_MS, type StoredBonus } from './store.ts';
import { minorOf, termsIn } from './terms.ts';

const unavailable = (message: string): ReturnType<typeof refuse> =>
  refuse('BonusUnavailable', message, { Field: 'BonusCode' });

/** Also for another player's code, which is nobody else's business. */
const NO_SUCH_CODE = unavailable('There is no bonus with this code.');
const USED_UP = unavailable('This bonus code has been used up.');
/** The page offers its Deposit button for a message with the words "bonus", "assigned" and "deposit". */
const NEEDS_DEPOSIT = refuse(
  'BonusNeedsDeposit',
  'This bonus is assigned to a deposit. Enter its code when you deposit.',
);

export function checkMayHaveBonus(wallet: Wallet): Answer<null> {
  return wallet.player.is_staff
    ? refuse('NoPrivilegesException', 'Staff accounts cannot have bonuses.')
    : wallet.checkOpen();
}

export async function claimCode(wallet: Wallet, typed: string): Promise<Answer<StoredBonus>> {
  const found = await findCode(wallet, typed);
  if (!found.ok) return found;
  if (found.value.code.terms.MinDeposit !== null) return NEEDS_DEPOSIT;

  const bonus = await takeCode(wallet, found.value.code);
  if (!bonus.ok) return bonus;

  await grantBonus(wallet, bonus.value);
  return succeed(
    await bonusesOf(wallet.sql, wallet.player.id).where('id', '=', bonus.value.id).executeTakeFirstOrThrow(),
  );
}

/** Chooses a code for a deposit of `depositMinor`, or for the next that is large enough. Choosing twice is harmless. */
export async function appendCode(
  wallet: Wallet,
  typed: string,
  depositMinor?: bigint,
): Promise<Answer<StoredBonus>> {
  const found = await findCode(wallet, typed);
  if (!found.ok) return found;

  const { code, appended } = found.value;
  const { MinDeposit, Currency, ValidDays } = appended?.terms ?? termsIn(code.terms, wallet.player.currency);
  if (MinDeposit === null) return unavailable('This code takes no deposit. Claim it under Bonuses instead.');
  if (depositMinor !== undefined && depositMinor < minorOf(MinDeposit, Currency))
    return unavailable(`This bonus takes a deposit of at least ${MinDeposit} ${Currency}.`);

  // It must not lapse while the deposit is on its way.
  return appended
    ? succeed(await changeBonus(wallet, appended, { expires_at: wallet.after(ValidDays * DAY_MS) }))
    : takeCode(wallet, code);
}

export async function hasDeposited(sql: Sql, userId: number): Promise<boolean> {
  const deposit = await sql
    .selectFrom('payments')
    .select('id')
    .where('user_id', '=', userId)
    .where('kind', '<>', 'withdrawal')
    .where('status', '=', TransactionStatus.COMPLETED)
    .limit(1)
    .executeTakeFirst();

  return deposit !== undefined;
}

/** A code that this player may use now, with their bonus of it if that awaits a deposit. */
async function findCode(
  wallet: Wallet,
  typed: string,
): Promise<Answer<{ code: StoredCode; appended: StoredBonus | undefined }>> {
  const { sql, player, now } = wallet;
  const allowed = checkMayHaveBonus(wallet);
  if (!allowed.ok) return allowed;

  const known = await lookUp(wallet, typed);
  if (!known.ok) return known;

  const code = known.value;
  const own = await bonusesOf(sql, player.id).where('reference', '=', referenceOf(code)).executeTakeFirst();
  if (own?.amount === null) return succeed({ code, appended: own });
  if (own) return unavailable('You have already used this bonus code.');

  if (code.ends_at && code.ends_at <= now) return unavailable('This bonus code has expired.');
  if (code.starts_at && code.starts_at > now) return unavailable('This bonus code is not valid yet.');
  if (code.max_uses !== null && code.uses >= code.max_uses) return USED_UP;
  if (code.terms.IsFirstDepositOnly && (await hasDeposited(sql, player.id)))
    return unavailable('This bonus is for a first deposit only.');

  return succeed({ code, appended: undefined });
}

/** Wrong guesses are counted, since a code that is not listed is worth money to whoever finds it. */
async function lookUp({ sql, player, now }: Wallet, typed: string): Promise<Answer<StoredCode>> {
  const guesses: Counter[] = [['bonus code of a user', player.id]];
  const allowed = await countAttempt(sql, now, guesses);
  if (!allowed.ok) return allowed;

  const name = typed.normalize('NFKC').replace(/\s/g, '').toUpperCase();
  const code = /^[\w-]+$/.test(name)
    ? await sql.selectFrom('bonus_codes').selectAll().where('code', '=', name).executeTakeFirst()
    : undefined;
  if (!code || (code.assignee_id ?? player.id) !== player.id) return NO_SUCH_CODE;

  await forgiveAttempt(sql, guesses);
  return succeed(code);
}

async function takeCode(wallet: Wallet, code: StoredCode): Promise<Answer<StoredBonus>> {
  // The player's lock does not hold up other players, so the last use is decided here.
  const counted = await wallet.sql
    .updateTable('bonus_codes')
    .set((row) => ({ uses: row('uses', '+', 1) }))
    .where('code', '=', code.code)
    .where((row) => row.or([row('max_uses', 'is', null), row('uses', '<', row.ref('max_uses'))]))
    .returning('code')
    .executeTakeFirst();
  if (!counted) return USED_UP;

  const terms = termsIn(code.terms, wallet.player.currency);
  return succeed(await appendBonus(wallet, referenceOf(code), terms, code.code));
}

function referenceOf({ code }: StoredCode): string {
  return `code:${code}`;
}
