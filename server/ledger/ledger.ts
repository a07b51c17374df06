import type { Balance } from '#contract/routes/user.ts';
import type { Clock } from '#server/clock.ts';
import type { Sql } from '#server/database/database.ts';
import { Safeguards } from '#server/safer-gambling/safeguards.ts';
import { balancesFrom, describeBalance, Wallet } from './wallet.ts';

export class Ledger {
  readonly #sql: Sql;
  readonly #clock: Pick<Clock, 'now'>;

  constructor(sql: Sql, clock: Pick<Clock, 'now'>) {
    this.#sql = sql;
    this.#clock = clock;
  }

  now(): Date {
    return new Date(this.#clock.now());
  }

  /** Runs `work` with the player locked. Its rows, its postings and its notification commit together. */
  withWallet<Result>(userId: number, work: (wallet: Wallet) => Promise<Result>): Promise<Result> {
    return this.#sql.transaction().execute(async (transaction) => {
      const player = await transaction
        .selectFrom('users')
        .selectAll()
        .where('id', '=', userId)
        .forNoKeyUpdate()
        .executeTakeFirstOrThrow();
      const accounts = await transaction
        .selectFrom('accounts')
        .select(['kind', 'balance'])
        .where('owner_id', '=', userId)
        .where('currency', '=', player.currency)
        .execute();

      const now = this.now();
      const safeguards = await Safeguards.load(transaction, player, now);
      const wallet = new Wallet(transaction, player, balancesFrom(accounts), now, safeguards);
      const result = await work(wallet);
      await wallet.finish();

      return result;
    });
  }

  async balanceOf(userId: number): Promise<Balance> {
    // One statement, so that the version and the amounts are of one moment.
    const rows = await this.#sql
      .selectFrom('users')
      .leftJoin('accounts', (join) =>
        join.onRef('owner_id', '=', 'users.id').onRef('accounts.currency', '=', 'users.currency'),
      )
      .select(['users.currency', 'balance_version', 'kind', 'balance'])
      .where('users.id', '=', userId)
      .execute();

    const [user] = rows;
    if (!user) throw new Error(`There is no user ${userId}.`);
    return describeBalance(balancesFrom(rows), user.currency, user.balance_version);
  }
}
