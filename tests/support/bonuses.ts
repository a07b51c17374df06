import { randomUUID } from 'node:crypto';
import type { z } from 'zod';
import { type Bonus, bonusCodeInput } from '#contract/routes/bonuses.ts';
import { createBonusCode } from '#server/bonuses/codes.ts';
import type { Player } from './api-client-player.ts';
import type { TestServer } from './test-server.ts';

export type CodeOptions = Partial<z.input<typeof bonusCodeInput>>;

/** By default 100 EUR of bonus money, to be wagered five times. */
export async function addCode({ sql }: Pick<TestServer, 'sql'>, options: CodeOptions = {}): Promise<string> {
  const input = bonusCodeInput.parse({
    Code: randomUUID().slice(0, 13),
    Kind: 'money',
    Amount: '100',
    ...options,
  });
  const created = await createBonusCode(sql, input, new Date());
  if (!created.ok) throw new Error(created.reason.Message);

  return created.value.Code;
}

export async function claimBonus(server: TestServer, player: Player, options?: CodeOptions): Promise<Bonus> {
  return player.call('POST /api/bonus/claim', { BonusCode: await addCode(server, options) });
}

/** Cash, then cash and bonus money together. */
export async function fundsOf(player: Player): Promise<string> {
  const { Balance, TotalBalance } = await player.call('GET /api/user/balance');

  return `${Balance} of ${TotalBalance}`;
}

export async function bonusesOf(player: Player): Promise<Bonus[]> {
  return (await player.call('GET /api/bonus/list')).Bonuses;
}

export async function pointsOf(player: Player): Promise<number | undefined> {
  return (await player.call('GET /api/loyalty/init')).User?.Points;
}

/** Its time is up; the clerk sees that within a second. */
export async function makeOverdue({ sql }: TestServer, { Id }: Bonus): Promise<void> {
  await sql.updateTable('bonuses').set({ expires_at: new Date() }).where('id', '=', Id).execute();
}
