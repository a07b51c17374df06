// A ticket or round is paid for with cash first, then with bonus money. Whatever comes back follows that split.

import type { Selectable } from 'kysely';
import { BonusStatus } from '#contract/bonuses.ts';
import type { Product } from '#contract/history.ts';
import type { Tables } from '#server/database/tables.ts';
import type { Posting, PostingKind } from '#server/ledger/postings.ts';
import type { Wallet } from '#server/ledger/wallet.ts';
import type { Answer } from '#server/refusal.ts';
import { runningBonus } from './lifecycle.ts';
import { bonusesOf, type StoredBonus } from './store.ts';

/** A ticket or a round. */
export interface Play {
  readonly product: Product;
  readonly reference: string;
}

type StoredPlay = Selectable<Tables['plays']>;
/** A posting, but for its split between cash and bonus money. */
type Move = Pick<Posting, 'kind' | 'reference' | 'reserved'>;

const least = (one: bigint, other: bigint): bigint => (one < other ? one : other);
const atLeastZero = (minor: bigint): bigint => (minor > 0n ? minor : 0n);

/** The bonus money in one stake's posting. */
export async function bonusMoneyIn({ sql }: Wallet, kind: PostingKind, reference: string): Promise<bigint> {
  const entry = await sql
    .selectFrom('ledger_transactions')
    .innerJoin('ledger_entries', 'transaction_id', 'ledger_transactions.id')
    .innerJoin('accounts', 'accounts.id', 'account_id')
    .select('amount')
    .where('ledger_transactions.kind', '=', kind)
    .where('reference', '=', reference)
    .where('accounts.kind', '=', 'bonus')
    .executeTakeFirst();

  return -BigInt(entry?.amount ?? 0);
}

/** A debt in cash counts against bonus money, but not the other way round. */
export async function spendableMinor(wallet: Wallet): Promise<bigint> {
  if (wallet.bonusMinor !== 0n) await runningBonus(wallet);

  return wallet.cashMinor + atLeastZero(wallet.bonusMinor);
}

function split({ cashMinor, bonusMinor }: Wallet, costMinor: bigint): { cash: bigint; bonus: bigint } {
  const shortMinor = atLeastZero(costMinor - atLeastZero(cashMinor));
  const fromBonusMinor = least(shortMinor, atLeastZero(bonusMinor + least(cashMinor, 0n)));

  return { cash: fromBonusMinor - costMinor, bonus: -fromBonusMinor };
}

async function fundingOf(
  wallet: Wallet,
  stored: StoredPlay | undefined,
  costMinor: bigint,
): Promise<{ cash: bigint; bonus: bigint; bonusId: number | null }> {
  const runningId = (await runningBonus(wallet))?.id ?? null;
  // A round belongs to the bonus of its first stake. If that is over, the next one does not pay for it.
  if (stored && stored.cost !== '0' && stored.bonus_id !== runningId)
    return { cash: -costMinor, bonus: 0n, bonusId: stored.bonus_id };

  return { ...split(wallet, costMinor), bonusId: runningId };
}

/** Whether `takeStake` would succeed. Name the `play` if it may have had a stake before. */
export async function checkStake(
  wallet: Wallet,
  kind: PostingKind,
  costMinor: bigint,
  play?: Play,
): Promise<Answer<null>> {
  const { cash, bonus } = await fundingOf(wallet, play && (await findPlay(wallet, play)), costMinor);

  return wallet.check({ kind, cash, bonus });
}

export async function takeStake(wallet: Wallet, play: Play, move: Move, costMinor: bigint): Promise<void> {
  const stored = await findPlay(wallet, play);
  const { cash, bonus, bonusId } = await fundingOf(wallet, stored, costMinor);

  await wallet.post({ ...move, cash, bonus });
  await savePlay(wallet, play, {
    bonus_id: bonusId,
    cost: String(BigInt(stored?.cost ?? 0) + costMinor),
    bonus_cost: String(BigInt(stored?.bonus_cost ?? 0) - bonus),
  });
  if (bonus !== 0n) wallet.announce('bonuses');
}

/**
 * Gives back a stake, or a part of one, as if it had never been taken: so bonus money goes back first. For one stake
 * among a round's several, `ofBonusMinor` is the bonus money that paid for that one.
 */
export async function returnStake(
  wallet: Wallet,
  play: Play,
  move: Move,
  amountMinor: bigint,
  ofBonusMinor = amountMinor,
): Promise<void> {
  const stored = amountMinor === 0n ? undefined : await findPlay(wallet, play);
  const bonusMinor = least(ofBonusMinor, BigInt(stored?.bonus_cost ?? 0));

  await credit(wallet, stored, move, amountMinor, bonusMinor);
  if (!stored) return;

  await savePlay(wallet, play, {
    cost: String(atLeastZero(BigInt(stored.cost) - amountMinor)),
    bonus_cost: String(BigInt(stored.bonus_cost) - bonusMinor),
  });
}

/** Pays a return, or corrects one of `paidMinor`, in the proportion of the stake. The odd unit is cash. */
export async function payReturn(
  wallet: Wallet,
  play: Play,
  move: Move,
  owedMinor: bigint,
  paidMinor = 0n,
): Promise<void> {
  if (owedMinor === paidMinor) return;

  const stored = await findPlay(wallet, play);
  const shareOf = (minor: bigint): bigint =>
    stored && stored.bonus_cost !== '0' ? (minor * BigInt(stored.bonus_cost)) / BigInt(stored.cost) : 0n;

  await credit(wallet, stored, move, owedMinor - paidMinor, shareOf(owedMinor) - shareOf(paidMinor));
}

/** The bonus's share goes where the bonus went: to the bonus account, to cash, or back to the house. */
async function credit(
  wallet: Wallet,
  stored: StoredPlay | undefined,
  move: Move,
  amountMinor: bigint,
  shareMinor: bigint,
): Promise<void> {
  const bonus = stored && shareMinor !== 0n ? await heirOf(wallet, stored) : undefined;
  if (!bonus || bonus.end_reason === 'released') return wallet.post({ ...move, cash: amountMinor });

  const posting: Posting = { ...move, cash: amountMinor - shareMinor, bonus: shareMinor };
  if (bonus.status === BonusStatus.ACTIVE) {
    wallet.announce('bonuses');
    return wallet.post(posting);
  }

  const forfeit: Posting = {
    kind: 'bonus-forfeit',
    reference: `bonus:${bonus.id}:${move.kind}:${move.reference}`,
    bonus: -shareMinor,
  };
  for (const each of shareMinor > 0n ? [posting, forfeit] : [forfeit, posting]) await wallet.post(each);
}

/** A bonus that was used up was never wagered, so what a resettlement brings it is still bonus money. */
async function heirOf(wallet: Wallet, stored: StoredPlay): Promise<StoredBonus | undefined> {
  const bonus = await bonusOfPlay(wallet, stored);

  return bonus?.end_reason === 'used' ? ((await runningBonus(wallet)) ?? bonus) : bonus;
}

/** As it stands now, which may be later than its expiry. */
export async function bonusOfPlay(
  wallet: Wallet,
  { bonus_id }: StoredPlay,
): Promise<StoredBonus | undefined> {
  if (bonus_id === null) return undefined;

  const running = await runningBonus(wallet);
  return running?.id === bonus_id
    ? running
    : bonusesOf(wallet.sql, wallet.player.id).where('id', '=', bonus_id).executeTakeFirst();
}

export function findPlay({ sql }: Wallet, { product, reference }: Play): Promise<StoredPlay | undefined> {
  return sql
    .selectFrom('plays')
    .selectAll()
    .where('product', '=', product)
    .where('reference', '=', reference)
    .executeTakeFirst();
}

export async function savePlay(
  { sql, player }: Wallet,
  { product, reference }: Play,
  changes: Partial<Omit<StoredPlay, keyof Play | 'user_id'>>,
): Promise<void> {
  await sql
    .insertInto('plays')
    .values({ product, reference, user_id: player.id, ...changes })
    .onConflict((conflict) => conflict.columns(['product', 'reference']).doUpdateSet(changes))
    .execute();
}
