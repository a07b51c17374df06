import { type Bet, type SelectedLeg, takesExtras } from './bet.ts';
import { BetType } from './bet-type.ts';
import { checkLegCount, checkSelections } from './check-legs.ts';
import { checkStakes } from './check-stakes.ts';
import type { HouseRules } from './house-rules.ts';
import type { BetRefusal } from './refusal.ts';
import { countLines } from './stakes.ts';
import { countNonBankers, MAX_SYSTEM_LINES, MIN_NON_BANKERS, stakedSizes } from './system.ts';

function checkSystem(bet: Bet): BetRefusal[] {
  const name = 'InvalidBetCombinationException';
  const count = countNonBankers(bet.legs);
  if (count < MIN_NON_BANKERS) return [{ name, cause: 'too-few-non-bankers', limit: MIN_NON_BANKERS }];

  const impossible = stakedSizes(bet).find(({ size }) => !Number.isInteger(size) || size < 1 || size > count);
  if (impossible) return [{ name, cause: 'impossible-size', size: impossible.size, limit: count }];

  const lineCount = countLines(bet);

  return lineCount > MAX_SYSTEM_LINES
    ? [{ name, cause: 'too-many-lines', lineCount, limit: MAX_SYSTEM_LINES }]
    : [];
}

function checkOptions({ type, legs, isFreeBet, coverMinor }: Bet): BetRefusal[] {
  const name = 'IncompatibleBetTypesException';
  const isInsured = coverMinor !== undefined;

  if (type !== BetType.SYSTEM && legs.some((leg) => leg.isBanker))
    return [{ name, cause: 'banker-outside-system' }];
  if (isFreeBet && !takesExtras(type)) return [{ name, cause: 'free-bet-type' }];
  if (isInsured && !takesExtras(type)) return [{ name, cause: 'insurance-type' }];

  return isInsured && isFreeBet ? [{ name, cause: 'insured-free-bet' }] : [];
}

/** Why the rules refuse a bet, the most basic fault first. None means that it can be placed. */
export function checkBet(bet: Bet<SelectedLeg>, rules: HouseRules): BetRefusal[] {
  // Coming first and alone, the count also bounds the work of the other checks.
  const miscounted = checkLegCount(bet, rules);
  if (miscounted.length > 0) return miscounted;

  return [
    ...checkSelections(bet, rules),
    ...(bet.type === BetType.SYSTEM ? checkSystem(bet) : []),
    ...checkOptions(bet),
    ...checkStakes(bet, rules),
  ];
}
