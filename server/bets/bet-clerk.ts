// A bet with a due time needs looking at. That is a column, not a timer, so a restart forgets nothing.
// A new bet is due once, and a new result makes its match's bets due: whichever commits last sees the other.

import { TicketStatus } from '#contract/tickets.ts';
import type { Clock } from '#server/clock.ts';
import type { Sql } from '#server/database/database.ts';
import type { Ledger } from '#server/ledger/ledger.ts';
import type { Wallet } from '#server/ledger/wallet.ts';
import type { Log } from '#server/log.ts';
import type { Replica } from '#server/replica.ts';
import { endDelay } from './end-delay.ts';
import { settleBet } from './settle-bet.ts';

const BETS_PER_ROUND = 100;
const IDLE_MS = 1000;
/** A bet that fails steps aside for this long, so that it holds up no other. */
const RETRY_MS = 30_000;

export interface ClerkServices {
  readonly sql: Sql;
  readonly ledger: Ledger;
  readonly replica: Replica;
  readonly clock: Clock;
  readonly log: Log;
}

/** Ends bet delays and applies results. */
export class BetClerk {
  readonly #services: ClerkServices;
  #nap = new AbortController();
  #isStopping = false;
  #running: Promise<void> = Promise.resolve();

  constructor(services: ClerkServices) {
    this.#services = services;
  }

  start(): void {
    this.#running = this.#run();
  }

  wake(): void {
    this.#nap.abort();
  }

  async stop(): Promise<void> {
    this.#isStopping = true;
    this.wake();
    await this.#running;
  }

  async #run(): Promise<void> {
    const { clock, log } = this.#services;

    while (!this.#isStopping) {
      this.#nap = new AbortController();
      const waitMs = await this.#workOneRound().catch((error: unknown) => {
        log.error('Cannot process bets; trying again.', error);
        return IDLE_MS;
      });
      if (waitMs > 0) await clock.sleep(waitMs, this.#nap.signal);
    }
  }

  /** Returns how long nothing more is due. */
  async #workOneRound(): Promise<number> {
    const { sql, ledger, clock, log } = this.#services;
    await this.#markBetsWithNewResults();

    const upcoming = await sql
      .selectFrom('bets')
      .select(['id', 'user_id', 'due_at'])
      .where('due_at', 'is not', null)
      .orderBy('due_at')
      .limit(BETS_PER_ROUND)
      .execute();

    for (const { id, user_id, due_at } of upcoming) {
      const waitMs = Number(due_at) - clock.now();
      if (waitMs > 0 || this.#isStopping) return id === upcoming[0]?.id ? Math.min(waitMs, IDLE_MS) : 0;

      try {
        await ledger.withWallet(user_id, (wallet) => this.#advance(wallet, id));
      } catch (error) {
        log.error(`Cannot process bet ${id}; trying again later.`, error);
        const later = new Date(clock.now() + RETRY_MS);
        await sql.updateTable('bets').set({ due_at: later }).where('id', '=', id).execute();
      }
    }
    return upcoming.length === 0 ? IDLE_MS : 0;
  }

  async #markBetsWithNewResults(): Promise<void> {
    const { sql, clock } = this.#services;

    await sql
      .with('fresh', (query) =>
        query
          .updateTable('results')
          .set({ is_applied: true })
          .where('is_applied', '=', false)
          .returning('match_id'),
      )
      .updateTable('bets')
      .set({ due_at: new Date(clock.now()) })
      .where('status', '=', TicketStatus.ACCEPTED)
      .where('id', 'in', (query) =>
        query
          .selectFrom('bet_legs')
          .innerJoin('fresh', 'fresh.match_id', 'bet_legs.match_id')
          .select('bet_id'),
      )
      .execute();
  }

  async #advance(wallet: Wallet, betId: number): Promise<void> {
    const bet = await wallet.sql
      .selectFrom('bets')
      .selectAll()
      .where('id', '=', betId)
      .executeTakeFirstOrThrow();
    const legs = await wallet.sql
      .selectFrom('bet_legs')
      .selectAll()
      .where('bet_id', '=', betId)
      .orderBy('position')
      .execute();

    if (bet.status === TicketStatus.DELAYED) await endDelay(wallet, this.#services.replica, bet, legs);
    else await settleBet(wallet, bet, legs);
  }
}
