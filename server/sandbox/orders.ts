import { sql as raw, type Selectable } from 'kysely';
import { knownSum, parseSum } from '#server/cashier/conversion.ts';
import type { Order } from '#server/cashier/provider.ts';
import type { Sql } from '#server/database/database.ts';
import type { Tables } from '#server/database/tables.ts';
import { readVoucher } from './vouchers.ts';

export type SandboxOrder = Selectable<Tables['sandbox_orders']>;
type State = SandboxOrder['state'];

/** Undefined if the order was known already. */
export function addOrder(sql: Sql, order: Order, state: State): Promise<SandboxOrder | undefined> {
  const { reference, method, amount, currency } = order;

  return sql
    .insertInto('sandbox_orders')
    .values({ reference, method, amount, currency, state })
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirst();
}

/** Undefined unless the order was in one of the states `from`. */
export function moveOrder(
  sql: Sql,
  reference: string,
  from: State[],
  to: State,
): Promise<SandboxOrder | undefined> {
  return sql
    .updateTable('sandbox_orders')
    .set({ state: to })
    .where('reference', '=', reference)
    .where('state', 'in', from)
    .returningAll()
    .executeTakeFirst();
}

/** False if the voucher is unknown, used, or worth something else. */
export async function redeem(
  sql: Sql,
  { reference, amount, currency }: Order,
  code: string,
): Promise<boolean> {
  const voucher = readVoucher(code);
  if (voucher?.currency !== currency || parseSum(voucher.amount, currency) !== knownSum(amount, currency))
    return false;
  if (await sql.selectFrom('sandbox_orders').select('state').where('voucher', '=', code).executeTakeFirst())
    return false;

  await sql.updateTable('sandbox_orders').set({ voucher: code }).where('reference', '=', reference).execute();
  return true;
}

/** False if the wallet holds too little. */
export async function debit(
  sql: Sql,
  { reference, amount, currency }: Order,
  wallet: string,
): Promise<boolean> {
  if (!(await addToWallet(sql, wallet, -knownSum(amount, currency)))) return false;

  await sql.updateTable('sandbox_orders').set({ wallet }).where('reference', '=', reference).execute();
  return true;
}

export async function addToWallet(sql: Sql, id: string, amountMinor: bigint): Promise<boolean> {
  const balance = raw<string>`balance + ${String(amountMinor)}`;
  const changed = await sql
    .updateTable('sandbox_wallets')
    .set({ balance })
    .where('id', '=', id)
    .where(balance, '>=', '0')
    .returning('id')
    .executeTakeFirst();

  return changed !== undefined;
}
