import type { StudioRound, StudioSeat } from '#contract/studio.ts';
import { hashSeed } from '#core/games/fairness.ts';
import { succeed } from '#core/outcome.ts';
import { type Answer, refuse } from '#server/refusal.ts';
import type { Remember } from './commands.ts';
import { moveInRound, startRound } from './dealer.ts';
import { describeRound, findRound, listRounds } from './rounds.ts';
import { nextSeed } from './seeds.ts';
import type { StudioHandlers, Visit } from './serve.ts';
import type { Studio } from './studio.ts';
import type { OpenTable } from './tables/open-tables.ts';
import { pastRounds } from './tables/table-rounds.ts';

const HISTORY_PAGE = 20;

export function roundHandlers(studio: Studio, tables: ReadonlyMap<string, OpenTable>): StudioHandlers {
  const { sql, wallet, till, commands } = studio;

  async function describeSeat(
    { guest, game }: Visit,
    Round: StudioRound | null,
  ): Promise<Answer<StudioSeat>> {
    const { freeSpins } = guest;

    return succeed({
      Game: game.name,
      Title: game.title,
      Currency: guest.currency,
      IsDemo: guest.isDemo,
      Balance: guest.balance,
      MaxWin: guest.maxWin,
      FreeSpins: freeSpins && { Left: freeSpins.Left, Stake: freeSpins.Stake },
      NextSeedHash: (await tables.get(game.name)?.seedHash()) ?? hashSeed(await nextSeed(studio, guest)),
      Round,
    });
  }

  /** The round is the first answer's. The balance, and whether the round is paid, are as of now. */
  async function play(
    { guest, game }: Visit,
    { Token, RequestId, ...content }: { Token: string; RequestId: string },
    command: (remember: Remember<StudioRound>) => Promise<Answer<StudioRound>>,
  ): Promise<Answer<StudioSeat>> {
    const played = await commands.once(guest.player, RequestId, [game.name, content], command);
    if (!played.ok) return played;

    const round = played.value;
    const isPaid = round.Status === 'paying' && (await till.settle(round.Id));
    const paid = isPaid && (await findRound(sql, guest, round.Id));
    const after = await wallet.identify(Token);

    return describeSeat(
      { guest: after.ok ? after.value : guest, game },
      paid ? describeRound(paid, false) : round,
    );
  }

  return {
    async open(_input, visit) {
      const [last = null] = await listRounds(sql, visit.guest, 1);
      return describeSeat(visit, last);
    },
    bet: (input, visit) =>
      play(
        visit,
        input,
        (remember) =>
          tables.get(visit.game.name)?.bet(visit.guest, input, remember) ??
          startRound(studio, visit.guest, visit.game, input, remember),
      ),
    move: (input, visit) =>
      play(
        visit,
        input,
        (remember) =>
          tables.get(visit.game.name)?.move(visit.guest, input, remember) ??
          moveInRound(studio, visit.guest, input, remember),
      ),
    tableHistory: async (_input, { game }) => succeed({ Rounds: await pastRounds(sql, game.name) }),
    async history({ Before }, { guest }) {
      const before = Before === undefined ? null : await findRound(sql, guest, Before);
      if (before === undefined) return refuse('NotFound', 'You have no such round in this game.');

      const rounds = await listRounds(sql, guest, HISTORY_PAGE + 1, before?.serial);
      return succeed({ Rounds: rounds.slice(0, HISTORY_PAGE), HasMore: rounds.length > HISTORY_PAGE });
    },
  };
}
