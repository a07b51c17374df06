import type { BonusTerms } from '#contract/bonuses.ts';
import { parsePrice, type Thousandths } from '#core/price.ts';
import type { Wallet } from '#server/ledger/wallet.ts';
import { addPoints, millipointsFor } from '#server/loyalty/points.ts';
import { bonusOfPlay, findPlay, type Play, savePlay } from './funding.ts';
import { endBonus, runningBonus } from './lifecycle.ts';
import { changeBonus, isRunning, requiredWagering } from './store.ts';

/** A stake that was really at risk. Only a sports bet has a price. */
export interface CountedStake {
  readonly stakeMinor: bigint;
  readonly price?: Thousandths;
}

/**
 * Sets what a ticket or round counts for, or with null that it is open again, and applies the difference to wagering
 * and points. It is safe to repeat. Call it after the payout, which a release then includes.
 */
export async function countPlay(
  wallet: Wallet,
  play: Play,
  stakes: readonly CountedStake[] | null,
): Promise<void> {
  const stored = await findPlay(wallet, play);
  if (!stakes && !stored?.settled_at) return;

  // Its bonus money is in play until it is counted anew, or a rollback's empty balance would pass for used up.
  if (stored?.settled_at && stored.bonus_cost !== '0') await savePlay(wallet, play, { settled_at: null });

  const bonus = stored && (await bonusOfPlay(wallet, stored));
  const stakeMinor = sumOf(stakes ?? []);
  const wageringMinor = bonus ? wageringOf(bonus.terms, play, stakes ?? []) : 0n;
  const millipoints = millipointsFor(stakeMinor, wallet.player.currency);

  await savePlay(wallet, play, {
    counted_stake: String(stakeMinor),
    wagering: String(wageringMinor),
    millipoints: String(millipoints),
    settled_at: stakes && (stored?.settled_at ?? wallet.now),
  });
  await addPoints(wallet, millipoints - BigInt(stored?.millipoints ?? 0));
  if (!bonus) return;

  const wageredMinor = BigInt(bonus.wagered) + wageringMinor - BigInt(stored.wagering);
  await changeBonus(wallet, bonus, { wagered: String(wageredMinor) });
  if (!isRunning(bonus)) return;

  if (wageredMinor >= requiredWagering(bonus)) await endBonus(wallet, bonus, 'released');
  await runningBonus(wallet);
}

function sumOf(stakes: readonly CountedStake[]): bigint {
  return stakes.reduce((sum, { stakeMinor }) => sum + stakeMinor, 0n);
}

function wageringOf({ Wagering }: BonusTerms, { product }: Play, stakes: readonly CountedStake[]): bigint {
  if (!Wagering) return 0n;

  const leastPrice = parsePrice(Wagering.MinPrice) ?? 0;
  const qualifying = stakes.filter(({ price = leastPrice }) => price >= leastPrice);
  return (sumOf(qualifying) * BigInt(Wagering.Contribution[product] ?? 0)) / 100n;
}
