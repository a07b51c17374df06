import { sql as raw } from 'kysely';
import { type CasinoGame, gameKey } from '#contract/casino.ts';
import { cached } from './cached.ts';
import type { Casino } from './casino.ts';

const CACHE_MS = 60_000;
/** Bounds the count's cost however busy the casino is. */
const ROUNDS_COUNTED = 20_000;

/** `chosen` come first, in their order; then the most played, and those not played at all stay in theirs. */
export type Ranking = (games: readonly CasinoGame[], chosen?: readonly string[]) => Promise<CasinoGame[]>;

/** Ranks games by their share of the latest real rounds. */
export function rankByPlay(casino: Casino): Ranking {
  const counts = cached(casino, 'the counts of rounds', CACHE_MS, async () => {
    const { rows } = await raw<{ provider: string; identifier: string; rounds: number }>`
      select game->>'provider' as provider, game->>'identifier' as identifier, count(*) as rounds
      from (
        select game from game_rounds where user_id is not null and status = 'closed'
        order by id desc limit ${ROUNDS_COUNTED}
      ) as latest
      group by 1, 2`.execute(casino.sql);

    return new Map(rows.map((row) => [gameKey(row), row.rounds]));
  });

  return async (games, chosen = []) => {
    const scores = new Map(await counts());
    for (const [place, key] of chosen.entries()) scores.set(key, ROUNDS_COUNTED + chosen.length - place);

    return games
      .map((game) => ({ game, score: scores.get(gameKey(game)) ?? 0 }))
      .sort((first, second) => second.score - first.score)
      .map(({ game }) => game);
  };
}
