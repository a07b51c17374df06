import type { Selectable, Updateable } from 'kysely';
import type { Play } from '#server/bonuses/funding.ts';
import type { Sql } from '#server/database/database.ts';
import type { Tables } from '#server/database/tables.ts';
import { refuse } from '#server/refusal.ts';

type BetRow = Selectable<Tables['bets']>;
export type StoredLeg = Selectable<Tables['bet_legs']>;

export interface StoredTicket extends BetRow {
  readonly legs: readonly StoredLeg[];
}

/** Also for another player's ticket, so that ids tell nothing. */
export const NO_SUCH_TICKET = refuse('NotFound', 'You have no ticket with this id.');

export function playOf({ id }: { readonly id: number }): Play {
  return { product: 'sport', reference: `bet:${id}` };
}

export function betsOf(sql: Sql, userId: number) {
  return sql.selectFrom('bets').where('user_id', '=', userId);
}

export async function withLegs(sql: Sql, bets: readonly BetRow[]): Promise<StoredTicket[]> {
  if (bets.length === 0) return [];

  const legsByBet = new Map(bets.map(({ id }): [number, StoredLeg[]] => [id, []]));
  const legs = await sql
    .selectFrom('bet_legs')
    .selectAll()
    .where('bet_id', 'in', [...legsByBet.keys()])
    .orderBy('position')
    .execute();
  for (const leg of legs) legsByBet.get(leg.bet_id)?.push(leg);

  return bets.map((bet) => ({ ...bet, legs: legsByBet.get(bet.id) ?? [] }));
}

export async function findTicket(sql: Sql, userId: number, id: number): Promise<StoredTicket | undefined> {
  const [ticket] = await withLegs(sql, await betsOf(sql, userId).selectAll().where('id', '=', id).execute());

  return ticket;
}

/** Those that the request placed or cashed out. */
export async function ticketsOfRequest(sql: Sql, userId: number, requestId: string): Promise<StoredTicket[]> {
  const bets = betsOf(sql, userId).selectAll().orderBy('id');
  const placed = await bets.where('request_id', '=', requestId).execute();
  if (placed.length > 0) return withLegs(sql, placed);

  const cashouts = sql.selectFrom('cashouts').select('bet_id').where('cashouts.request_id', '=', requestId);
  return withLegs(sql, await bets.where('id', 'in', cashouts).execute());
}

export async function updateTicket(sql: Sql, id: number, changes: Updateable<Tables['bets']>): Promise<void> {
  await sql.updateTable('bets').set(changes).where('id', '=', id).execute();
}

export async function updateLeg(
  sql: Sql,
  { bet_id, position }: StoredLeg,
  changes: Updateable<Tables['bet_legs']>,
): Promise<void> {
  await sql
    .updateTable('bet_legs')
    .set(changes)
    .where('bet_id', '=', bet_id)
    .where('position', '=', position)
    .execute();
}
