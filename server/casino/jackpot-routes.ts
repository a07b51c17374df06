import type { JackpotWin } from '#contract/casino.ts';
import type { jackpotRoutes } from '#contract/routes/casino-jackpots.ts';
import { formatAmount } from '#core/money.ts';
import { succeed } from '#core/outcome.ts';
import { notifyUser } from '#server/database/notifications.ts';
import type { Handlers } from '#server/http/handlers.ts';
import { refuse } from '#server/refusal.ts';
import { currencyOf } from './audience.ts';
import type { Casino } from './casino.ts';
import { commitmentTo, proofOf, readJackpots } from './jackpots.ts';
import { maskedName } from './masked-name.ts';
import { COLOSSUS_ID } from './settings.ts';

const MAX_UNSEEN = 20;

export function jackpotHandlers(casino: Casino): Handlers<typeof jackpotRoutes> {
  const { sql } = casino;
  const wins = sql
    .selectFrom('jackpot_wins as win')
    .innerJoin('users', 'users.id', 'win.user_id')
    .innerJoin('game_rounds', 'game_rounds.id', 'round_id')
    .selectAll('win')
    .select(['user_name', 'game']);

  async function describe(query: typeof wins): Promise<JackpotWin[]> {
    return (await query.execute()).map((win) => {
      const Proof = proofOf(win.amount, win.currency, win.salt);

      return {
        Id: win.id,
        JackpotId: win.jackpot_id,
        Name: win.name,
        Amount: formatAmount(BigInt(win.amount), win.currency),
        Currency: win.currency,
        UserName: maskedName(win.user_name),
        GameTitle: win.game.title,
        Date: win.won_at.toISOString(),
        Commitment: commitmentTo(Proof),
        Proof,
      };
    });
  }

  return {
    async 'GET /api/mysteryjackpots/get'(query, call) {
      const pots = await readJackpots(casino, currencyOf(casino, query, call));

      return succeed({
        Jackpots: pots.filter(({ Id }) => Id !== COLOSSUS_ID),
        ColossusJackpot: pots.find(({ Id }) => Id === COLOSSUS_ID) ?? null,
      });
    },

    async 'GET /api/mysteryjackpots/winnings'({ Page, PageSize }) {
      const { count } = await sql
        .selectFrom('jackpot_wins')
        .select(({ fn }) => fn.countAll<number>().as('count'))
        .executeTakeFirstOrThrow();
      const page = wins
        .orderBy('win.id', 'desc')
        .offset((Page - 1) * PageSize)
        .limit(PageSize);

      return succeed({ Page, PageSize, TotalRecords: count, Winnings: await describe(page) });
    },

    async 'GET /api/mysteryjackpots/unseen'(_input, { session }) {
      const unseen = wins.where('win.user_id', '=', session.user.id).where('is_seen', '=', false);

      return succeed({ Winnings: await describe(unseen.orderBy('win.id').limit(MAX_UNSEEN)) });
    },

    async 'POST /api/mysteryjackpots/seen'({ Id }, { session: { user } }) {
      const win = await sql
        .updateTable('jackpot_wins')
        .set({ is_seen: true })
        .where('id', '=', Id)
        .where('user_id', '=', user.id)
        .returning('id')
        .executeTakeFirst();
      if (!win) return refuse('NotFound', `You have no jackpot win ${Id}.`);

      await notifyUser(sql, { userId: user.id, event: { Invalidate: ['jackpot-wins'] } });
      return succeed({});
    },
  };
}
