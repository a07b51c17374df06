import type { Updateable } from 'kysely';
import type { SaferGambling, saferGamblingRoutes } from '#contract/routes/safer-gambling.ts';
import { VerificationStatus } from '#contract/users.ts';
import { formatAmount, parseAmount } from '#core/money.ts';
import { succeed } from '#core/outcome.ts';
import { confirmPassword } from '#server/auth/confirm-password.ts';
import type { Session } from '#server/auth/sessions.ts';
import type { Clock } from '#server/clock.ts';
import type { Sql } from '#server/database/database.ts';
import type { Tables } from '#server/database/tables.ts';
import type { Handlers } from '#server/http/handlers.ts';
import type { Ledger } from '#server/ledger/ledger.ts';
import { kindsWithRole } from '#server/ledger/postings.ts';
import type { Wallet } from '#server/ledger/wallet.ts';
import { type Message, sendMessage } from '#server/messages/send-message.ts';
import { type Answer, refuseField } from '#server/refusal.ts';
import { breakOf, later } from './breaks.ts';
import { DAY_MS, withLimit } from './limits.ts';
import { Safeguards } from './safeguards.ts';
import { accountsOf } from './same-person.ts';
import { usageSince } from './usage.ts';

interface Change {
  readonly columns: Updateable<Tables['users']>;
  readonly message?: Message;
}

const STILL_OPEN = 'Your open bets will be settled as usual, and you can still withdraw.';

export function saferGamblingHandlers(
  sql: Sql,
  ledger: Ledger,
  clock: Pick<Clock, 'now'>,
): Handlers<typeof saferGamblingRoutes> {
  /** Under the player's lock, so that a bet or a deposit comes wholly before or wholly after the change. */
  function change(
    { user }: { user: { id: number } },
    decide: (wallet: Wallet) => Change,
  ): Promise<Answer<SaferGambling>> {
    return ledger.withWallet(user.id, async (wallet) => {
      const { columns, message } = decide(wallet);
      const player = await wallet.sql
        .updateTable('users')
        .set(columns)
        .where('id', '=', user.id)
        .returningAll()
        .executeTakeFirstOrThrow();

      if (message) await sendMessage(wallet.sql, user.id, message, wallet.now);
      wallet.announce('safer-gambling');
      wallet.announce('profile');
      wallet.announce('session');
      return succeed(await describeState(wallet.sql, player, wallet.now));
    });
  }

  return {
    async 'GET /api/saferGambling/get'(_input, { session }) {
      return succeed(await describeState(sql, session.user, new Date(clock.now())));
    },

    async 'POST /api/saferGambling/setLimit'({ Kind, Period, Amount }, { session }) {
      const { currency } = session.user;
      const wanted = Amount === null ? succeed(null) : parseAmount(Amount, currency);
      if (!wanted.ok || wanted.value === 0n)
        return refuseField('Amount', `expected an amount of ${currency} above zero`);

      return change(session, ({ player, now }) => {
        const limits = withLimit(player.gambling_limits, { kind: Kind, period: Period }, wanted.value, now);
        return { columns: { gambling_limits: JSON.stringify(limits) } };
      });
    },

    'POST /api/saferGambling/setRealityCheck': ({ Minutes }, { session }) =>
      change(session, () => ({ columns: { reality_check_minutes: Minutes } })),

    async 'GET /api/saferGambling/activity'({ Minutes }, { session: { user } }) {
      const { stake, loss } = await usageSince(sql, user.id, new Date(clock.now() - Minutes * 60_000));
      const show = (minor: bigint): string => formatAmount(minor, user.currency);

      return succeed({ Staked: show(stake), Won: show(stake - loss), Net: show(-loss) });
    },

    'POST /api/saferGambling/timeOut': ({ Days }, { session }) =>
      change(session, (wallet) => {
        const until = later(wallet.player.timed_out_until, wallet.after(Days * DAY_MS));
        return { columns: { timed_out_until: until }, message: breakMessage('time-out', until) };
      }),

    async 'POST /api/saferGambling/selfExclude'({ Months }, { session: { user } }) {
      const exclude = ({ player, now }: Wallet): Change => {
        const end = new Date(new Date(now).setUTCMonth(now.getUTCMonth() + Months));
        const until = later(player.excluded_until, end);
        return {
          columns: { excluded_until: until, allows_email: false },
          message: breakMessage('self-exclusion', until),
        };
      };
      const answer = await change({ user }, exclude);

      // Without a document, anyone could type a stranger's name and shut them out.
      if (user.verification_status === VerificationStatus.ACCEPTED)
        for (const other of await accountsOf(sql, user))
          if (other.id !== user.id) await change({ user: other }, exclude);

      return answer;
    },

    async 'POST /api/saferGambling/closeAccount'({ Password }, { session }) {
      const confirmed = await confirmPassword(sql, session.user, Password, new Date(clock.now()));
      if (!confirmed.ok) return confirmed;

      return change(session, ({ player, now }) => ({
        columns: { closed_at: player.closed_at ?? now, allows_email: false },
        message: {
          subject: 'Your account is closed',
          body: `You can no longer bet or deposit. ${STILL_OPEN}`,
        },
      }));
    },
  };
}

function breakMessage(name: string, until: Date): Message {
  return {
    subject: `Your ${name} has begun`,
    body: `You cannot bet or deposit until ${until.toUTCString()}. ${STILL_OPEN}`,
  };
}

async function describeState(sql: Sql, player: Session['user'], now: Date): Promise<SaferGambling> {
  const { allowances } = await Safeguards.load(sql, player, now);
  const show = (minor: bigint | string): string => formatAmount(BigInt(minor), player.currency);
  const deposit = await sql
    .selectFrom('ledger_transactions')
    .select('id')
    .where('user_id', '=', player.id)
    .where((row) => row('kind', '=', row.fn.any(row.val(kindsWithRole('deposit')))))
    .limit(1)
    .executeTakeFirst();

  return {
    Limits: allowances.map(({ kind, period, minor, usedMinor, next }) => ({
      Kind: kind,
      Period: period,
      Amount: show(minor),
      Used: show(usedMinor > 0n ? usedMinor : 0n),
      Pending: next
        ? { Amount: next.minor === null ? null : show(next.minor), From: new Date(next.fromMs).toISOString() }
        : null,
    })),
    Break: breakOf(player, now),
    RealityCheckMinutes: player.reality_check_minutes,
    OffersDepositLimit: !deposit && !allowances.some(({ kind }) => kind === 'deposit'),
  };
}
