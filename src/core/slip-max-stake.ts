import { BetType } from './bet-type.ts';
import { checkBet } from './check-bet.ts';
import { maxStake } from './max-stake.ts';
import type { Slip, StakeField } from './slip.ts';
import { draftBet, type SlipContext } from './slip-bet.ts';
import { canBePriced } from './slip-quote.ts';
import { totalStake } from './stakes.ts';

/** "Max bet" for one stake on the open tab, the others staying as typed; 0 if none fits. */
export function maxSlipStake(slip: Slip<unknown>, field: StakeField, context: SlipContext): bigint {
  const { rules, balanceMinor } = context;
  // A stand-in stake brings the field into the bet; being so large, it never makes a typed cover look full.
  const { bet } = draftBet({ ...slip, amounts: { ...slip.amounts, [field]: '9999999999999' } }, context);
  if (!canBePriced(checkBet(bet, rules))) return 0n;

  const key = Number(field.split(':')[1]);
  if (bet.type !== BetType.MULTIPLE_SINGLES) return maxStake(bet, rules, { size: key, balanceMinor });

  const own = bet.legs.filter(({ selection }) => selection.oddId === key);
  if (own.length === 0) return 0n;

  const othersMinor = totalStake({ ...bet, legs: bet.legs.filter((leg) => !own.includes(leg)) });

  return maxStake({ ...bet, legs: own }, rules, {
    balanceMinor: balanceMinor === undefined ? undefined : balanceMinor - othersMinor,
  });
}
