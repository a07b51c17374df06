import type { Bet } from './bet.ts';
import { bonusPercent } from './bonus.ts';
import { grossReturn } from './gross-return.ts';
import { type HouseRules, limitMinor, rulePercent } from './house-rules.ts';
import { insurancePremium } from './insurance.ts';
import { isVoid } from './leg.ts';
import { add, multiply, ONE, type Rational, ratio, round, subtract } from './rational.ts';
import { totalStake } from './stakes.ts';

/** payout = lines + bonus − freeBetStake − overCap + insurance + premiumRefund, to the minor unit. */
export interface Settlement {
  readonly linesMinor: bigint;
  readonly bonusMinor: bigint;
  /** The part of the return that a free bet does not pay. */
  readonly freeBetStakeMinor: bigint;
  readonly overCapMinor: bigint;
  readonly insuranceMinor: bigint;
  readonly premiumRefundMinor: bigint;
  readonly payoutMinor: bigint;
  readonly isFreeBetReturned: boolean;
}

/** The fraction of a ticket that partial cashouts have left running. */
export function runningFraction(bet: Bet, runningStakeMinor: bigint | undefined): Rational {
  if (runningStakeMinor === undefined) return ONE;

  const stakeMinor = totalStake(bet);
  if (runningStakeMinor < 0n || runningStakeMinor > stakeMinor) {
    throw new RangeError('The stake still running must be a part of the total stake.');
  }

  return runningStakeMinor === stakeMinor ? ONE : ratio(runningStakeMinor, stakeMinor);
}

/** How far an amount is over the payout cap. The cap shrinks with the stake, so cashouts cannot get round it. */
export function overCap(amountMinor: bigint, bet: Bet, rules: HouseRules, running: Rational): bigint {
  const capMinor = limitMinor(rules, bet.currency, 'maxPayout');
  const excessMinor = capMinor === null ? 0n : amountMinor - round(multiply(ratio(capMinor), running));

  return excessMinor > 0n ? excessMinor : 0n;
}

/** Settles one ticket, counting pending legs as won. */
export function settleTicket(bet: Bet, rules: HouseRules, runningStakeMinor?: bigint): Settlement {
  const running = runningFraction(bet, runningStakeMinor);
  const stakeMinor = bet.stakeMinor ?? 0n;
  const gross = multiply(grossReturn(bet, rules), running);

  const profit = subtract(gross, ratio(stakeMinor));
  const isCashedOut = running.numerator !== running.denominator;
  const percent = profit.numerator > 0n && !isCashedOut ? bonusPercent(bet, rules) : '0';

  // The one rounding. The bonus is what it adds to the rounded lines, so that the parts add up.
  const returnMinor = round(add(gross, multiply(profit, rulePercent(percent))), rules.rounding);
  const linesMinor = round(gross, rules.rounding);

  const unpaidMinor = returnMinor < stakeMinor ? returnMinor : stakeMinor;
  const freeBetStakeMinor = bet.isFreeBet ? unpaidMinor : 0n;
  const overCapMinor = overCap(returnMinor - freeBetStakeMinor, bet, rules, running);

  const isWhollyVoid = bet.legs.every(({ result }) => isVoid(result));
  const insuranceMinor = gross.numerator === 0n ? (bet.coverMinor ?? 0n) : 0n;
  const premiumRefundMinor = isWhollyVoid ? insurancePremium(bet, rules) : 0n;

  return {
    linesMinor,
    bonusMinor: returnMinor - linesMinor,
    freeBetStakeMinor,
    overCapMinor,
    insuranceMinor,
    premiumRefundMinor,
    payoutMinor: returnMinor - freeBetStakeMinor - overCapMinor + insuranceMinor + premiumRefundMinor,
    isFreeBetReturned: isWhollyVoid && bet.isFreeBet === true,
  };
}
