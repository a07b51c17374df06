import { randomUUID } from 'node:crypto';
import type { Refusal } from '#contract/refusals.ts';
import type { StudioCall, StudioOutput } from '#contract/studio.ts';
import { STUDIO_API_PATH } from '#contract/studio-launch.ts';
import { seededDraw } from '#core/games/fairness.ts';
import type { Draw } from '#core/games/rules.ts';
import { fail, type Outcome, succeed } from '#core/outcome.ts';
import type { Sql } from '#server/database/database.ts';

/** Calls the house games' server as a sandboxed frame does. */
export class StudioClient {
  readonly url: string;
  readonly token: string;

  constructor(url: string, token: string) {
    this.url = url;
    this.token = token;
  }

  async attempt<Call extends StudioCall>(
    call: Call,
    input: object = {},
  ): Promise<Outcome<StudioOutput<Call>, Refusal>> {
    const response = await fetch(`${this.url}${STUDIO_API_PATH}/${call}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', origin: 'null', connection: 'close' },
      body: JSON.stringify({ Token: this.token, ...input }),
    });
    const body = await response.json();
    if (response.status >= 500) throw new Error(`${call} answered ${response.status}.`);

    return response.ok ? succeed(body as StudioOutput<Call>) : fail(body as Refusal);
  }

  async call<Call extends StudioCall>(call: Call, input?: object): Promise<StudioOutput<Call>> {
    const answer = await this.attempt(call, input);
    if (!answer.ok) throw new Error(`${call} was refused: ${JSON.stringify(answer.reason)}`);

    return answer.value;
  }

  async refusal(call: StudioCall, input?: object): Promise<Refusal> {
    const answer = await this.attempt(call, input);
    if (answer.ok) throw new Error(`${call} was not refused: ${JSON.stringify(answer.value)}`);

    return answer.reason;
  }

  /** The input of a new bet. */
  async bet(Bets: Record<string, string>, ClientSeed = 'mine') {
    return { RequestId: randomUUID(), Bets, ClientSeed, SeedHash: (await this.call('open')).NextSeedHash };
  }

  /** The input of a move in the open round. */
  async move(Move: string) {
    const { Round } = await this.call('open');

    return { RequestId: randomUUID(), RoundId: Round?.Id, Step: Round?.Moves.length, Move };
  }
}

/** Reads the newest secret seed of a game from the database, and finds a player's seed that gives a wanted round. */
export async function findClientSeed(
  sql: Sql,
  game: string,
  isWanted: (draw: Draw) => boolean,
): Promise<string> {
  const { next_seed } = await sql
    .selectFrom('studio_seats')
    .select('next_seed')
    .where('game', '=', game)
    .orderBy('seeded_at', 'desc')
    .executeTakeFirstOrThrow();

  for (let seed = 0; seed < 100_000; seed++)
    if (isWanted(seededDraw(next_seed, String(seed)))) return String(seed);
  throw new Error(`No seed gives the wanted round of ${game}.`);
}
