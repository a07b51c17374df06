import type { GameRound, RoundListing } from '#contract/routes/history.ts';
import { formatAmount } from '#core/money.ts';
import type { Session } from '#server/auth/sessions.ts';
import type { Sql } from '#server/database/database.ts';

export async function listRounds(
  sql: Sql,
  { id: userId, currency }: Session['user'],
  { from, to, type, Page, PageSize, Before }: RoundListing,
): Promise<{ TotalRecords: number; Items: GameRound[] }> {
  let rounds = sql.selectFrom('game_rounds').where('user_id', '=', userId);
  if (from) rounds = rounds.where('started_at', '>=', from);
  if (to) rounds = rounds.where('started_at', '<', to);
  if (type) rounds = rounds.where('product', 'in', type);

  const { count } = await rounds
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  const rows = await (Before ? rounds.where('id', '<', Before) : rounds)
    .selectAll()
    .orderBy('id', 'desc')
    .offset((Page - 1) * PageSize)
    .limit(PageSize)
    .execute();

  const Items = rows.map(
    (round): GameRound => ({
      Id: round.id,
      RoundId: round.external_id,
      Date: round.started_at.toISOString(),
      Product: round.product,
      Provider: round.game.provider,
      Game: round.game.identifier,
      GameTitle: round.game.title,
      Status: round.status === 'expired' ? 'refunded' : round.status,
      Stake: formatAmount(BigInt(round.stake), currency),
      Win: formatAmount(BigInt(round.win), currency),
      Jackpot: formatAmount(BigInt(round.jackpot), currency),
      Currency: currency,
    }),
  );
  return { TotalRecords: count, Items };
}
