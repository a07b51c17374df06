import { createHash } from 'node:crypto';
import type { Clock } from '#server/clock.ts';
import type { Sql } from '#server/database/database.ts';
import { type Answer, refuse } from '#server/refusal.ts';
import { errorCode } from '#server/user-error.ts';

const UNIQUE_VIOLATION = '23505';

/** Stores the answer in the transaction that makes it true, and gives it back. */
export type Remember<Value> = (transaction: Sql, answer: Answer<Value>) => Promise<Answer<Value>>;

/** Runs each command at most once, and a player's commands to this node in turn. */
export class Commands {
  readonly #sql: Sql;
  readonly #clock: Clock;
  readonly #lastOfPlayer = new Map<string, Promise<unknown>>();

  constructor(sql: Sql, clock: Clock) {
    this.#sql = sql;
    this.#clock = clock;
  }

  /** A repeat gets the first answer, a refusal included, so a late copy cannot succeed after the player was told no. */
  once<Value>(
    player: string,
    requestId: string,
    content: unknown,
    command: (remember: Remember<Value>) => Promise<Answer<Value>>,
  ): Promise<Answer<Value>> {
    const fingerprint = createHash('sha256').update(JSON.stringify(content)).digest('base64url');
    const remember: Remember<Value> = async (transaction, answer) => {
      await transaction
        .insertInto('studio_commands')
        .values({
          player,
          request_id: requestId,
          fingerprint,
          answer: JSON.stringify(answer),
          answered_at: new Date(this.#clock.now()),
        })
        .execute();
      return answer;
    };

    const recall = async (): Promise<Answer<Value> | undefined> => {
      const first = await this.#sql
        .selectFrom('studio_commands')
        .select(['fingerprint', 'answer'])
        .where('player', '=', player)
        .where('request_id', '=', requestId)
        .executeTakeFirst();

      if (first?.fingerprint === fingerprint) return first.answer as Answer<Value>;
      return first && refuse('RequestIdReused', 'This RequestId was already used for a different request.');
    };

    return this.#inTurn(player, async () => {
      const first = await recall();
      if (first) return first;

      try {
        const answer = await command(remember);
        return answer.ok ? answer : await remember(this.#sql, answer);
      } catch (error) {
        // A copy on another node stored its answer first, which undid this one's transaction.
        const winner = errorCode(error) === UNIQUE_VIOLATION && (await recall());
        if (winner) return winner;
        throw error;
      }
    });
  }

  #inTurn<Value>(player: string, work: () => Promise<Value>): Promise<Value> {
    const running = (this.#lastOfPlayer.get(player) ?? Promise.resolve()).then(work);
    const ended: Promise<unknown> = running
      .catch(() => {})
      .then(() => this.#lastOfPlayer.get(player) === ended && this.#lastOfPlayer.delete(player));
    this.#lastOfPlayer.set(player, ended);

    return running;
  }
}
