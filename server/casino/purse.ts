import type { Selectable } from 'kysely';
import type { FreeSpins } from '#contract/game-wallet.ts';
import { type Currency, formatAmount } from '#core/money.ts';
import { succeed } from '#core/outcome.ts';
import { freeSpinsFor } from '#server/bonuses/free-spins.ts';
import { spendableMinor } from '#server/bonuses/funding.ts';
import type { PlayedGame } from '#server/database/casino-tables.ts';
import type { Sql } from '#server/database/database.ts';
import type { Tables } from '#server/database/tables.ts';
import type { Wallet } from '#server/ledger/wallet.ts';
import { type Answer, refuse } from '#server/refusal.ts';
import type { Casino } from './casino.ts';
import { feedJackpots } from './jackpots.ts';
import {
  closeRound,
  type MoneyRound,
  type Move,
  payWin,
  returnStake,
  type Stake,
  takeStake,
} from './round-money.ts';

/** One of the two is null. */
export type Owner = Pick<Selectable<Tables['game_rounds']>, 'user_id' | 'demo_session_id'>;

export const SESSION_ENDED = refuse('GameSessionEnded', 'This game session has ended.');

/** The money that a round is played with, locked for one transaction: the ledger's, or a demo session's own. */
export interface Purse {
  readonly sql: Sql;
  readonly now: Date;
  readonly currency: Currency;
  balance(game: PlayedGame): Promise<string>;
  freeSpins(game: PlayedGame): Promise<FreeSpins | null>;
  take(round: MoneyRound, stake: Stake): Promise<Answer<null>>;
  giveBack(round: MoneyRound, stake: Stake): Promise<void>;
  pay(round: MoneyRound, win: Move): Promise<void>;
  close(round: MoneyRound, stakeMinor: bigint): Promise<void>;
}

export function withPurse<Value>(
  casino: Casino,
  { user_id, demo_session_id }: Owner,
  work: (purse: Purse) => Promise<Answer<Value>>,
): Promise<Answer<Value>> {
  if (user_id !== null) return casino.ledger.withWallet(user_id, (wallet) => work(realPurse(casino, wallet)));

  return casino.sql.transaction().execute(async (sql) => {
    const session = await sql
      .selectFrom('game_sessions')
      .select(['id', 'currency', 'demo_balance'])
      .where('id', '=', demo_session_id)
      .forNoKeyUpdate()
      .executeTakeFirst();

    return session ? work(demoPurse(sql, new Date(casino.clock.now()), session)) : SESSION_ENDED;
  });
}

function realPurse(casino: Casino, wallet: Wallet): Purse {
  const { currency } = wallet.player;

  return {
    sql: wallet.sql,
    now: wallet.now,
    currency,
    balance: async () => formatAmount(await spendableMinor(wallet), currency),
    freeSpins: (game) => freeSpinsFor(wallet, game.identifier),
    async take(round, stake) {
      const taken = await takeStake(wallet, round, stake);
      if (taken.ok) wallet.announce('game-rounds');

      return taken;
    },
    async giveBack(round, stake) {
      await returnStake(wallet, round, stake);
      wallet.announce('game-rounds');
    },
    async pay(round, win) {
      await payWin(wallet, round, win);
      wallet.announce('game-rounds');
    },
    async close(round, stakeMinor) {
      await feedJackpots(casino, wallet, round, await closeRound(wallet, round, stakeMinor));
      wallet.announce('game-rounds');
    },
  };
}

function demoPurse(
  sql: Sql,
  now: Date,
  {
    id,
    currency,
    demo_balance,
  }: Pick<Selectable<Tables['game_sessions']>, 'id' | 'currency' | 'demo_balance'>,
): Purse {
  let balanceMinor = BigInt(demo_balance ?? 0);

  async function add(gainMinor: bigint): Promise<void> {
    balanceMinor += gainMinor;
    await sql
      .updateTable('game_sessions')
      .set({ demo_balance: String(balanceMinor) })
      .where('id', '=', id)
      .execute();
  }

  return {
    sql,
    now,
    currency,
    balance: async () => formatAmount(balanceMinor, currency),
    freeSpins: async () => null,
    async take(_round, { amountMinor, freeSpinId }) {
      if (freeSpinId !== null) return refuse('FreeSpinUnavailable', 'Demo play has no free spins.');
      if (amountMinor > balanceMinor)
        return refuse('InsufficientBalanceException', 'The demo balance does not cover this.');

      await add(-amountMinor);
      return succeed(null);
    },
    giveBack: (_round, { amountMinor }) => add(amountMinor),
    pay: (_round, { amountMinor }) => add(amountMinor),
    async close() {},
  };
}
