import type { Bet } from './bet.ts';
import { type HouseRules, rulePercent } from './house-rules.ts';
import { add, divide, multiply, ONE, ratio, roundUp, subtract } from './rational.ts';

/** What the bet's cover costs. It is rounded up: down would make small covers free, and such a bet unlosable. */
export function insurancePremium(bet: Bet, rules: HouseRules): bigint {
  if (!bet.coverMinor) return 0n;

  const price = bet.legs.reduce((product, leg) => multiply(product, leg.price), ONE);
  const chanceOfLoss = subtract(ONE, divide(ONE, price));
  const loading = add(ONE, rulePercent(rules.insuranceMarginPercent));

  return roundUp(multiply(ratio(bet.coverMinor), multiply(chanceOfLoss, loading)));
}
