import type { PastTableRound } from '#contract/studio-table.ts';
import { type DueWork, startDueWork } from '#server/due-work.ts';
import type { Boards } from '#server/hub/boards.ts';
import type { Log } from '#server/log.ts';
import { describeTable } from './board.ts';
import { advance, endOfPhaseMs, resume } from './phases.ts';
import { currentRound, pastRounds, type SharedTable, seatsOf } from './table-rounds.ts';

/** How soon an automatic cash-out is on the board. */
const FLIGHT_TICK_MS = 250;

/** Runs a table while somebody has it open, or it has a stake to settle. Asleep, it makes no query. */
export class TableRunner {
  readonly #table: SharedTable;
  readonly #boards: Boards;
  readonly #log: Log;
  readonly #work: DueWork;
  #hasResumed = false;
  #mayHaveStakes = true;
  #wakings = 0;
  #past = { asOf: '', rounds: [] as PastTableRound[] };
  #paying = Promise.resolve();

  constructor(table: SharedTable, boards: Boards, log: Log) {
    this.#table = table;
    this.#boards = boards;
    this.#log = log;
    this.#work = startDueWork(`the table ${table.game}`, () => this.#step(), table.clock, log);
  }

  wake(): void {
    this.#wakings += 1;
    this.#mayHaveStakes = true;
    this.#work.wake();
  }

  async stop(): Promise<void> {
    await this.#work.stop();
    await this.#paying;
  }

  async #step(): Promise<Date | null> {
    const table = this.#table;
    const { sql, clock, game } = table;
    const wakings = this.#wakings;
    const isFollowed = this.#boards.isFollowed(game);
    if (!isFollowed && !this.#mayHaveStakes) return null;

    const round = await currentRound(sql, game);
    if (!this.#hasResumed) {
      if (round) this.#pay(await resume(table));
      this.#hasResumed = true;
      return new Date(clock.now());
    }

    const seats = round ? await seatsOf(sql, round) : [];
    // A bet that arrived during those queries may be missing from them.
    this.#mayHaveStakes = wakings !== this.#wakings || seats.some(({ payout }) => payout === null);
    if (!isFollowed && !this.#mayHaveStakes) return null;

    const asOf = `${round?.id} ${round?.phase}`;
    if (this.#past.asOf !== asOf) this.#past = { asOf, rounds: await pastRounds(sql, game) };

    const nowMs = clock.now();
    const endsAtMs = round ? endOfPhaseMs(table, round, seats) : nowMs;
    if (!round || endsAtMs <= nowMs) {
      this.#pay(await advance(table));
      return new Date(nowMs);
    }

    const board = describeTable(table, round, seats, this.#past.rounds, nowMs);
    this.#boards.publish(game, board);
    return new Date(board.EndsAtMs ?? Math.min(endsAtMs, nowMs + FLIGHT_TICK_MS));
  }

  /** A slow wallet does not hold up the table. What fails here, the till sends again. */
  #pay(roundIds: readonly string[]): void {
    for (const id of roundIds) {
      this.#paying = this.#paying
        .then(async () => void (await this.#table.till.settle(id)))
        .catch((error: unknown) => this.#log.error(`Cannot pay game round ${id}.`, error));
    }
  }
}
