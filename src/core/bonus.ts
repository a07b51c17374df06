import type { Bet } from './bet.ts';
import { BetType } from './bet-type.ts';
import { type HouseRules, ruleDecimal } from './house-rules.ts';
import { LineResult } from './leg.ts';
import { compare } from './rational.ts';

/** The accumulator bonus that a bet earns if its pending legs win, as a percentage of its profit. */
export function bonusPercent(bet: Bet, { accumulatorBonus }: HouseRules): string {
  if (bet.type !== BetType.COMBO || bet.isFreeBet) return '0';

  const minPrice = ruleDecimal(accumulatorBonus.minPrice);
  const wins = bet.legs.filter(
    ({ price, result }) =>
      (result === LineResult.WIN || result === LineResult.PENDING) && compare(price, minPrice) >= 0,
  ).length;

  // Whole-number keys come in rising order.
  return (
    Object.entries(accumulatorBonus.percentByWins).findLast(([least]) => Number(least) <= wins)?.[1] ?? '0'
  );
}
