// Invariant: `post` is the only code that writes to the ledger, and it runs with the player's row locked.

import type { Selectable } from 'kysely';
import type { UserEvent } from '#contract/hub.ts';
import type { Balance } from '#contract/routes/user.ts';
import type { TicketNotice } from '#contract/tickets.ts';
import { UserType } from '#contract/users.ts';
import { type Currency, formatAmount } from '#core/money.ts';
import { succeed } from '#core/outcome.ts';
import { isLockedByStaff } from '#server/auth/locks.ts';
import type { Sql } from '#server/database/database.ts';
import { notifyUser } from '#server/database/notifications.ts';
import type { HouseAccountKind, PlayerAccountKind, Tables } from '#server/database/tables.ts';
import { type Answer, refuse } from '#server/refusal.ts';
import type { Safeguards } from '#server/safer-gambling/safeguards.ts';
import { type Posting, ruleOf } from './postings.ts';

type Player = Selectable<Tables['users']>;
type Balances = Record<PlayerAccountKind, bigint>;
type Topic = NonNullable<UserEvent['Invalidate']>[number];

export const ACCOUNT_LOCKED = refuse(
  'AccountLockedException',
  'This account is locked. Contact support to use it again.',
);

export const DEMO_CANNOT_PAY = refuse(
  'NoPrivilegesException',
  'A demo account cannot deposit, transfer or withdraw.',
);

const PLAYER_ACCOUNTS: readonly PlayerAccountKind[] = ['cash', 'bonus', 'reserved'];

export function balancesFrom(rows: readonly { kind: string | null; balance: string | null }[]): Balances {
  const of = (kind: PlayerAccountKind): bigint => BigInt(rows.find((row) => row.kind === kind)?.balance ?? 0);

  return { cash: of('cash'), bonus: of('bonus'), reserved: of('reserved') };
}

export function describeBalance({ cash, bonus }: Balances, currency: Currency, version: number): Balance {
  return {
    Balance: formatAmount(cash, currency),
    TotalBalance: formatAmount(cash + bonus, currency),
    Currency: currency,
    Version: version,
  };
}

function spendableGain({ cash = 0n, bonus = 0n }: Pick<Posting, 'cash' | 'bonus'>): bigint {
  return cash + bonus;
}

/** A player's money inside one transaction. `Ledger.withWallet` makes it. */
export class Wallet {
  readonly sql: Sql;
  readonly player: Player;
  readonly now: Date;
  readonly safeguards: Safeguards;
  readonly #balances: Balances;
  readonly #stale = new Set<Topic>();
  readonly #notices: TicketNotice[] = [];
  #hasMoved = false;

  constructor(transaction: Sql, player: Player, balances: Balances, now: Date, safeguards: Safeguards) {
    this.sql = transaction;
    this.player = player;
    this.now = now;
    this.safeguards = safeguards;
    this.#balances = balances;
  }

  get cashMinor(): bigint {
    return this.#balances.cash;
  }

  get bonusMinor(): bigint {
    return this.#balances.bonus;
  }

  after(waitMs: number): Date {
    return new Date(this.now.getTime() + waitMs);
  }

  /**
   * Whether the player may begin a deposit. `pendingMinor` is the sum of those begun and not yet credited, read in
   * this transaction, so that parallel deposits cannot pass a limit together.
   */
  checkDeposit(amountMinor: bigint, pendingMinor: bigint): Answer<null> {
    if (this.player.user_type === UserType.DEMO_USER) return DEMO_CANNOT_PAY;

    return this.player.is_locked
      ? ACCOUNT_LOCKED
      : this.safeguards.check('deposit', amountMinor, pendingMinor);
  }

  /** An agent shares in its players' losses, so its lock must not hold their money on the site. */
  checkMayWithdraw(): Answer<null> {
    if (this.player.user_type === UserType.DEMO_USER) return DEMO_CANNOT_PAY;

    if (isLockedByStaff(this.player)) return ACCOUNT_LOCKED;

    return this.cashMinor < 0n
      ? refuse('InsufficientBalanceException', 'A corrected result has left the balance below zero.')
      : succeed(null);
  }

  /** Neither locked nor on a break. */
  checkOpen(): Answer<null> {
    return this.player.is_locked ? ACCOUNT_LOCKED : this.safeguards.checkBreak();
  }

  /** Whether `post` would take the posting. */
  check(posting: Omit<Posting, 'reference'>): Answer<null> {
    const rule = ruleOf(posting.kind);
    const isLocked =
      posting.kind === 'withdrawal-reserve' ? isLockedByStaff(this.player) : this.player.is_locked;
    if (rule.isPlayersMove && isLocked) return ACCOUNT_LOCKED;
    if (rule.isPlayersMove && rule.house === 'payments' && this.player.user_type === UserType.DEMO_USER)
      return DEMO_CANNOT_PAY;

    if (rule.role === 'stake' || rule.role === 'deposit') {
      const gainMinor = spendableGain(posting);
      const safe = posting.wasAdmitted
        ? this.safeguards.checkBreak()
        : this.safeguards.check(rule.role, rule.role === 'stake' ? -gainMinor : gainMinor);
      if (!safe.ok) return safe;
    }

    const overdraws = PLAYER_ACCOUNTS.some((kind) => {
      const amount = posting[kind] ?? 0n;
      return amount < 0n && this.#balances[kind] + amount < 0n;
    });
    if (!overdraws || rule.isCorrection) return succeed(null);

    const { currency } = this.player;
    const { cash, bonus } = this.#balances;
    const balance = formatAmount(rule.role === 'stake' && bonus > 0n ? cash + bonus : cash, currency);
    return refuse(
      'InsufficientBalanceException',
      `The balance of ${balance} ${currency} does not cover this.`,
    );
  }

  /** Throws where `check` would refuse, which undoes the whole transaction. */
  async post(posting: Posting): Promise<void> {
    const allowed = this.check(posting);
    if (!allowed.ok)
      throw new Error(`Posting ${posting.kind} ${posting.reference}: ${allowed.reason.Message}`);

    const entries: Omit<Tables['ledger_entries'], 'transaction_id'>[] = [];
    let houseMinor = 0n;

    for (const kind of PLAYER_ACCOUNTS) {
      const amount = posting[kind] ?? 0n;
      if (amount === 0n) continue;

      houseMinor -= amount;
      this.#balances[kind] += amount;
      const balance = String(this.#balances[kind]);
      entries.push({
        account_id: await this.#setBalance(kind, balance),
        amount: String(amount),
        balance_after: balance,
      });
    }
    if (posting.jackpots) {
      houseMinor -= posting.jackpots;
      const accountId = await this.#houseAccount('jackpots');
      entries.push({ account_id: accountId, amount: String(posting.jackpots), balance_after: null });
    }
    if (entries.length === 0) return;

    if (houseMinor !== 0n) {
      const accountId = await this.#houseAccount(ruleOf(posting.kind).house);
      entries.push({ account_id: accountId, amount: String(houseMinor), balance_after: null });
    }

    const { id } = await this.sql
      .insertInto('ledger_transactions')
      .values({
        user_id: this.player.id,
        kind: posting.kind,
        reference: posting.reference,
        created_at: this.now,
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    await this.sql
      .insertInto('ledger_entries')
      .values(entries.map((entry) => ({ ...entry, transaction_id: id })))
      .execute();
    this.safeguards.count(ruleOf(posting.kind).role, spendableGain(posting));
    this.#hasMoved = true;
  }

  /** Adds to what the player's open pages are told when the transaction commits. */
  announce(
    changed: Topic,
    notice?: Omit<TicketNotice, 'Amount' | 'Currency'> & { amountMinor: bigint },
  ): void {
    this.#stale.add(changed);
    if (!notice) return;

    const { currency } = this.player;
    const { amountMinor, ...news } = notice;
    this.#notices.push({ ...news, Amount: formatAmount(amountMinor, currency), Currency: currency });
  }

  async finish(): Promise<void> {
    const { id: userId, currency, balance_version } = this.player;
    let event: UserEvent = {
      ...(this.#stale.size > 0 && { Invalidate: [...this.#stale] }),
      ...(this.#notices.length > 0 && { Notices: this.#notices }),
    };

    if (this.#hasMoved) {
      const version = balance_version + 1;
      await this.sql
        .updateTable('users')
        .set({ balance_version: version })
        .where('id', '=', userId)
        .execute();
      event = { ...event, Balance: describeBalance(this.#balances, currency, version) };
    }
    if (Object.keys(event).length > 0) await notifyUser(this.sql, { userId, event });
  }

  async #setBalance(kind: PlayerAccountKind, balance: string): Promise<number> {
    const { id } = await this.sql
      .insertInto('accounts')
      .values({ owner_id: this.player.id, kind, currency: this.player.currency, balance })
      .onConflict((conflict) => conflict.columns(['owner_id', 'kind', 'currency']).doUpdateSet({ balance }))
      .returning('id')
      .executeTakeFirstOrThrow();

    return id;
  }

  async #houseAccount(kind: HouseAccountKind): Promise<number> {
    const { currency } = this.player;
    const find = this.sql
      .selectFrom('accounts')
      .select('id')
      .where('owner_id', 'is', null)
      .where('kind', '=', kind)
      .where('currency', '=', currency);

    const known = await find.executeTakeFirst();
    if (known) return known.id;

    await this.sql
      .insertInto('accounts')
      .values({ kind, currency })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return (await find.executeTakeFirstOrThrow()).id;
  }
}
