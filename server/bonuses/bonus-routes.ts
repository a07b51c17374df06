import { BonusStatus } from '#contract/bonuses.ts';
import type { Bonus, bonusRoutes, Offer } from '#contract/routes/bonuses.ts';
import { type Currency, formatAmount } from '#core/money.ts';
import { succeed } from '#core/outcome.ts';
import type { Session } from '#server/auth/sessions.ts';
import type { Sql } from '#server/database/database.ts';
import type { Handlers } from '#server/http/handlers.ts';
import type { Ledger } from '#server/ledger/ledger.ts';
import type { Wallet } from '#server/ledger/wallet.ts';
import { type Answer, refuse } from '#server/refusal.ts';
import { breakOf } from '#server/safer-gambling/breaks.ts';
import { appendCode, claimCode, hasDeposited } from './claim.ts';
import { endBonus, runningBonus } from './lifecycle.ts';
import { describeForfeit } from './payments.ts';
import { bonusesOf, isRunning, requiredWagering, type StoredBonus } from './store.ts';
import { termsIn } from './terms.ts';

type Bonuses = ReturnType<typeof bonusesOf>;
type Call = { readonly session: Session };

const MAX_LISTED = 100;

export function bonusHandlers(
  sql: Sql,
  ledger: Ledger,
  now: () => Date,
  defaultCurrency: Currency,
): Handlers<typeof bonusRoutes> {
  // Under the player's lock, so that a bonus and its balance are of one moment.
  const list =
    (narrow: (bonuses: Bonuses) => Bonuses) =>
    (_input: unknown, { session: { user } }: Call) =>
      ledger.withWallet(user.id, async (wallet) => {
        const rows = await narrow(bonusesOf(wallet.sql, user.id))
          .orderBy('ended_at', 'desc')
          .orderBy('id')
          .limit(MAX_LISTED)
          .execute();

        return succeed({ Bonuses: rows.map((row) => describeBonus(wallet, row)) });
      });
  const freeBets = (...statuses: BonusStatus[]) =>
    list((bonuses) => bonuses.where('holds', '=', 'free-bet').where('status', 'in', statuses));

  const byCode =
    (take: (wallet: Wallet, code: string) => Promise<Answer<StoredBonus>>) =>
    ({ BonusCode }: { BonusCode: string }, { session }: Call) =>
      ledger.withWallet(session.user.id, async (wallet) => {
        const bonus = await take(wallet, BonusCode);

        return bonus.ok ? succeed(describeBonus(wallet, bonus.value)) : bonus;
      });

  return {
    'GET /api/bonus/general': async (_input, { session }) =>
      succeed({ Offers: await listOffers(sql, 'general', session?.user, now(), defaultCurrency) }),
    'GET /api/bonus/personal': async (_input, { session }) =>
      succeed({ Offers: await listOffers(sql, 'personal', session.user, now(), defaultCurrency) }),

    'GET /api/bonus/list': list((bonuses) => bonuses.where('holds', '=', 'money')),
    'GET /api/bonus/freeSpins': list((bonuses) => bonuses.where('holds', '=', 'free-spins')),
    'GET /api/bonus/appended': list((bonuses) => bonuses.where('amount', 'is', null)),
    'GET /api/bonus/freeBetsAppended': freeBets(BonusStatus.APPENDED),
    'GET /api/bonus/freeBetsActive': freeBets(BonusStatus.ACTIVE),
    'GET /api/bonus/freeBetsHistory': freeBets(BonusStatus.COMPLETED, BonusStatus.CANCELED),

    'POST /api/bonus/claim': byCode(claimCode),
    'POST /api/bonus/append': byCode(appendCode),

    'POST /api/bonus/cancel': ({ Id }, { session: { user } }) =>
      ledger.withWallet(user.id, async (wallet) => {
        const bonus = await bonusesOf(wallet.sql, user.id).where('id', '=', Id).executeTakeFirst();
        if (!bonus) return refuse('NotFound', 'You have no bonus with this id.');
        if (bonus.status === BonusStatus.COMPLETED)
          return refuse('BonusUnavailable', 'This bonus is already used.');

        if (!bonus.ended_at) await endBonus(wallet, bonus, 'cancelled');
        await runningBonus(wallet);
        return succeed({});
      }),

    'GET /api/bonus/forfeit': async (_input, { session }) =>
      succeed(await ledger.withWallet(session.user.id, describeForfeit)),
  };
}

/** A player on a break is shown no offers. */
async function listOffers(
  sql: Sql,
  which: 'general' | 'personal',
  user: Session['user'] | undefined,
  now: Date,
  defaultCurrency: Currency,
): Promise<Offer[]> {
  if (user && breakOf(user, now)) return [];

  const codes = await sql
    .selectFrom('bonus_codes')
    .selectAll()
    .where((row) =>
      which === 'general' ? row('is_listed', '=', true) : row('assignee_id', '=', user?.id ?? 0),
    )
    .where((row) => row.or([row('starts_at', 'is', null), row('starts_at', '<=', now)]))
    .where((row) => row.or([row('ends_at', 'is', null), row('ends_at', '>', now)]))
    .where((row) => row.or([row('max_uses', 'is', null), row('uses', '<', row.ref('max_uses'))]))
    .orderBy('config_position')
    .orderBy('created_at', 'desc')
    .limit(MAX_LISTED)
    .execute();
  if (codes.length === 0) return [];

  const names = codes.map(({ code }) => code);
  const own = user ? await bonusesOf(sql, user.id).where('code', 'in', names).execute() : [];
  const isDepositor = user !== undefined && (await hasDeposited(sql, user.id));

  return codes.map(({ code, terms, ends_at }) => {
    const bonus = own.find((each) => each.code === code);
    const isEligible = !user?.is_staff && !(terms.IsFirstDepositOnly && isDepositor);
    const held = bonus?.amount === null ? 'appended' : 'taken';

    return {
      Code: code,
      Terms: termsIn(terms, user?.currency ?? defaultCurrency),
      EndsAt: ends_at?.toISOString() ?? null,
      State: bonus ? held : isEligible ? 'open' : 'not-eligible',
    };
  });
}

function describeBonus({ player, bonusMinor }: Wallet, bonus: StoredBonus): Bonus {
  const show = (minor: bigint | string): string => formatAmount(BigInt(minor), player.currency);
  const balance = isRunning(bonus) ? bonusMinor : bonus.end_balance;

  return {
    Id: bonus.id,
    Code: bonus.code,
    Status: bonus.status,
    Terms: bonus.terms,
    Amount: bonus.amount && show(bonus.amount),
    Balance: balance === null ? null : show(balance),
    Wagering:
      balance === null ? null : { Done: show(bonus.wagered), Required: show(requiredWagering(bonus)) },
    SpinsLeft: bonus.spins_left,
    End: bonus.end_reason,
    CreatedAt: bonus.created_at.toISOString(),
    ExpiresAt: bonus.expires_at?.toISOString() ?? null,
    EndedAt: bonus.ended_at?.toISOString() ?? null,
  };
}
