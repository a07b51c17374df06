import { type Bet, type BetLeg, splitIntoTickets } from './bet.ts';
import { BetType } from './bet-type.ts';
import { chainMultiplier, reverseMultiplier } from './chain.ts';
import type { HouseRules } from './house-rules.ts';
import { type Leg, LineResult, legMultiplier } from './leg.ts';
import { add, compare, multiply, ONE, type Rational, ratio, ZERO } from './rational.ts';
import { systemReturn } from './system.ts';
import { teaserMultiplier } from './teaser.ts';

export function comboMultiplier(legs: readonly Leg[]): Rational {
  return legs.reduce((product, leg) => multiply(product, legMultiplier(leg)), ONE);
}

/** What the lines return together, in minor units, exactly: before extras, the cap and rounding. */
export function grossReturn(bet: Bet, rules: HouseRules): Rational {
  const stake = ratio(bet.stakeMinor ?? 0n);

  switch (bet.type) {
    case BetType.SINGLE:
    case BetType.COMBO:
      return multiply(stake, comboMultiplier(bet.legs));
    case BetType.MULTIPLE_SINGLES:
      return splitIntoTickets(bet).reduce((sum, single) => add(sum, grossReturn(single, rules)), ZERO);
    case BetType.SYSTEM:
      return systemReturn(bet);
    case BetType.IFBET:
      return multiply(stake, chainMultiplier(bet.legs, bet.mode));
    case BetType.REVERSEBET:
      return multiply(stake, reverseMultiplier(bet.legs, bet.mode));
    case BetType.TEASER:
      return multiply(stake, teaserMultiplier(bet.legs, bet.teaser, rules));
  }
}

/** Whether no pending leg can change the payout any more, so that the ticket can be settled. */
export function isPayoutCertain(bet: Bet, rules: HouseRules): boolean {
  const losing = bet.legs.map(
    (leg): BetLeg => (leg.result === LineResult.PENDING ? { ...leg, result: LineResult.LOST } : leg),
  );

  // A pending leg that any line still reaches makes winning worth strictly more than losing.
  return compare(grossReturn(bet, rules), grossReturn({ ...bet, legs: losing }, rules)) === 0;
}
