// A bet with a due time needs looking at. That is a column, not a timer, so a restart forgets nothing.
// A new bet is due once, and a new result makes its match's bets due: whichever commits last sees the other.

import { TicketStatus } from '#contract/tickets.ts';
import { declineTicket } from './bets/decisions.ts';
import { endDelay } from './bets/waiting.ts';
import { endCashoutDelay } from './cashout/cash-out.ts';
import type { Clock } from './clock.ts';
import type { Wallet } from './ledger/wallet.ts';
import type { Log } from './log.ts';
import { Outage } from './outage.ts';
import { settleTicket } from './settlement/settle-ticket.ts';
import type { Sportsbook } from './sportsbook.ts';
import { findTicket } from './tickets/store.ts';
import { askTrader } from './trader/offers.ts';

const BETS_PER_ROUND = 100;
const IDLE_MS = 1000;
/** A bet that fails steps aside for this long, so that it holds up no other. */
const RETRY_MS = 30_000;

/** Moves on each ticket that is due: asks the trader, ends offers and delays, and applies results. */
export class BetClerk {
  readonly #sportsbook: Sportsbook;
  readonly #clock: Clock;
  readonly #log: Log;
  #nap = new AbortController();
  #isStopping = false;
  readonly #running: Promise<void>;

  constructor(sportsbook: Sportsbook, clock: Clock, log: Log) {
    this.#sportsbook = sportsbook;
    this.#clock = clock;
    this.#log = log;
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
    while (!this.#isStopping) {
      this.#nap = new AbortController();
      const waitMs = await this.#workOneRound().catch((error: unknown) => {
        this.#log.error('Cannot process bets; trying again.', error);
        return IDLE_MS;
      });
      if (waitMs > 0) await this.#clock.sleep(waitMs, this.#nap.signal);
    }
  }

  /** Returns how long nothing more is due. */
  async #workOneRound(): Promise<number> {
    const { sql, ledger } = this.#sportsbook;
    await this.#markBetsWithNewResults();

    const upcoming = await sql
      .selectFrom('bets')
      .select(['id', 'user_id', 'due_at'])
      .where('due_at', 'is not', null)
      .orderBy('due_at')
      .limit(BETS_PER_ROUND)
      .execute();

    for (const { id, user_id, due_at } of upcoming) {
      const waitMs = Number(due_at) - this.#clock.now();
      if (waitMs > 0 || this.#isStopping) return id === upcoming[0]?.id ? Math.min(waitMs, IDLE_MS) : 0;

      try {
        await ledger.withWallet(user_id, (wallet) => this.#advance(wallet, id));
      } catch (error) {
        if (error instanceof Outage) throw error;

        this.#log.error(`Cannot process bet ${id}; trying again later.`, error);
        const later = new Date(this.#clock.now() + RETRY_MS);
        await sql.updateTable('bets').set({ due_at: later }).where('id', '=', id).execute();
      }
    }
    return upcoming.length === 0 ? IDLE_MS : 0;
  }

  async #markBetsWithNewResults(): Promise<void> {
    await this.#sportsbook.sql
      .with('fresh', (query) =>
        query
          .updateTable('results')
          .set({ is_applied: true })
          .where('is_applied', '=', false)
          .returning('match_id'),
      )
      .updateTable('bets')
      .set({ due_at: new Date(this.#clock.now()) })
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
    const ticket = await findTicket(wallet.sql, wallet.player.id, betId);
    // The player may have moved the ticket on since it was listed.
    if (!ticket?.due_at || ticket.due_at > wallet.now) return;

    const { replica } = this.#sportsbook;
    switch (ticket.status) {
      case TicketStatus.PENDING:
        return askTrader(wallet, this.#sportsbook, ticket);
      case TicketStatus.NEW_OFFER:
        return declineTicket(wallet, ticket, 'OfferExpired');
      case TicketStatus.DELAYED:
        return endDelay(wallet, replica, ticket);
      case TicketStatus.DELAYED_CASHOUT:
        return endCashoutDelay(wallet, replica, ticket);
      case TicketStatus.ACCEPTED:
        return settleTicket(wallet, ticket);
      case TicketStatus.DECLINED:
        throw new Error('A declined bet is never due.');
    }
  }
}
