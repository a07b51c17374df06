// What the real server shows, in the shape that the auditor predicts.

import { sql as raw } from 'kysely';
import { BonusStatus } from '#contract/bonuses.ts';
import type { Bonus } from '#contract/routes/bonuses.ts';
import { thisMonth } from './agents.ts';
import type { Player } from './api-client-player.ts';
import type { Offer } from './auditor/account.ts';
import { euros, mapValues, type Name, TREE } from './auditor/books.ts';
import { OPENING_CASH } from './auditor/turn.ts';
import type { TestServer } from './test-server.ts';

type Players = Record<Name, Player>;

const LISTS = {
  money: ['list'],
  'deposit-match': ['list'],
  'free-spins': ['freeSpins'],
  'free-bet': ['freeBetsAppended', 'freeBetsActive', 'freeBetsHistory'],
};

/** The sums of this tree's entries: cash, bonus money and reserve for each player, and the house's accounts. */
export async function readLedger({ sql }: TestServer, players: Players) {
  const ids = Object.values(players).map(({ id }) => id);
  const { rows } = await raw<{ owner_id: number | null; kind: string; cents: string }>`
    select owner_id, accounts.kind, sum(amount) as cents from ledger_transactions posted
      join ledger_entries on transaction_id = posted.id join accounts on accounts.id = account_id
    where user_id = any(${ids}) group by 1, 2`.execute(sql);
  const of = (owner: number | null, kind: string) =>
    euros(Number(rows.find((row) => row.owner_id === owner && row.kind === kind)?.cents ?? 0));

  return {
    ...mapValues(OPENING_CASH, (_, name) =>
      ['cash', 'bonus', 'reserved'].map((kind) => of(players[name].id, kind)),
    ),
    house: Object.fromEntries(
      ['sportsbook', 'games', 'bonuses', 'payments', 'jackpots'].map((kind) => [kind, of(null, kind)]),
    ),
  };
}

/** Only the lists of these `kinds` of bonus are read. */
export async function readPlayer(player: Player, kinds: readonly Offer['kind'][]) {
  const lists = [...new Set(kinds.flatMap((kind) => LISTS[kind]))];
  const [{ Balance, TotalBalance }, { User }, ...listed] = await Promise.all([
    player.call('GET /api/user/balance'),
    player.call('GET /api/loyalty/init'),
    ...lists.map((list) => player.call(`GET /api/bonus/${list}` as 'GET /api/bonus/list')),
  ]);
  const bonuses = listed
    .flatMap(({ Bonuses }) => Bonuses.map(viewOfBonus))
    .sort((one, other) => one.id - other.id);
  const { Amount } = await player.call('GET /api/bonus/forfeit');

  return { cash: Balance, total: TotalBalance, forfeit: Amount, points: User?.Points, bonuses };
}

export async function readReport(players: Players, agent: Name) {
  const { Rows, Total } = await players[agent].call('GET /api/agent/report', thisMonth());
  const nameOf = (id: number) => Object.keys(TREE).find((name) => players[name].id === id);
  const rows = Rows.map(
    ({ Id, UserName: _name, UserType: _type, ...figures }) => [nameOf(Id), figures] as const,
  );

  return {
    ...Object.fromEntries(rows.filter(([, figures]) => Object.values(figures).some(Number))),
    Total,
  };
}

function viewOfBonus({ Code, Terms, Status, End, Amount, Wagering, SpinsLeft }: Bonus) {
  const waiting = Amount === null ? 'appended' : 'queued';

  return {
    id: Number(Code?.split('-')[1]),
    kind: Terms.Kind,
    state: End ?? (Status === BonusStatus.ACTIVE ? 'active' : waiting),
    amount: Amount,
    wagered: Wagering?.Done ?? null,
    spinsLeft: Terms.Kind === 'free-spins' && Status === BonusStatus.ACTIVE ? SpinsLeft : null,
  };
}
