import type { Bet, BetLeg } from './bet.ts';
import { BetType } from './bet-type.ts';
import { grossReturn, isPayoutCertain } from './gross-return.ts';
import { type HouseRules, rulePercent } from './house-rules.ts';
import { LineResult } from './leg.ts';
import { fail, type Outcome, succeed } from './outcome.ts';
import { NO_PRICE, type Thousandths } from './price.ts';
import {
  add,
  compare,
  divide,
  multiply,
  ONE,
  type Rational,
  ratio,
  round,
  subtract,
  ZERO,
} from './rational.ts';
import { overCap, runningFraction } from './settle.ts';

/** An open leg's probability now, or why there is none. */
export type LegChance = Rational | 'suspended' | 'no-price';

export type NoCashout =
  'bet-type' | 'free-bet' | 'insured' | 'decided' | 'suspended' | 'no-price' | 'worthless';

/**
 * The probability of an outcome with its market's margin removed. `marketPrices` are those of every undecided
 * outcome, its own included, of which `winners` will win.
 */
export function fairChance(price: Thousandths, marketPrices: readonly Thousandths[], winners = 1): LegChance {
  if (price === NO_PRICE || winners < 1) return 'no-price';

  const implied = marketPrices.reduce(
    (sum, each) => (each === NO_PRICE ? sum : add(sum, ratio(1000, each))),
    ZERO,
  );
  // Under 100% there is no margin to remove: scaling up would value the leg above its own price.
  if (compare(implied, ratio(winners)) < 0) return 'no-price';

  return divide(ratio(1000 * winners, price), implied);
}

/** Why a bet could never be cashed out, whatever the prices do; null if it could. */
export function cashoutBar({ type, isFreeBet, coverMinor }: Bet): NoCashout | null {
  if (type !== BetType.SINGLE && type !== BetType.COMBO && type !== BetType.SYSTEM) return 'bet-type';
  if (isFreeBet) return 'free-bet';

  return coverMinor === undefined ? null : 'insured';
}

/** The offer for all that is still running of a ticket. `chanceOf` is asked about each pending leg. */
export function cashoutOffer<OfLeg extends BetLeg>(
  bet: Bet<OfLeg>,
  rules: HouseRules,
  chanceOf: (leg: OfLeg, position: number) => LegChance,
  runningStakeMinor?: bigint,
): Outcome<bigint, NoCashout> {
  const bar = cashoutBar(bet);
  if (bar) return fail(bar);
  if (isPayoutCertain(bet, rules)) return fail('decided');

  const valued = bet.legs.map((leg, position): BetLeg | 'suspended' | 'no-price' => {
    if (leg.result !== LineResult.PENDING) return leg;
    const chance = chanceOf(leg, position);

    return typeof chance === 'string' ? chance : { ...leg, price: multiply(leg.price, chance) };
  });
  if (valued.includes('suspended')) return fail('suspended');
  if (valued.includes('no-price')) return fail('no-price');

  const legs = valued.filter((leg) => typeof leg !== 'string');
  const running = runningFraction(bet, runningStakeMinor);
  const afterMargin = subtract(ONE, rulePercent(rules.cashoutMarginPercent));
  const valueMinor = round(multiply(grossReturn({ ...bet, legs }, rules), multiply(running, afterMargin)));
  const offerMinor = valueMinor - overCap(valueMinor, bet, rules, running);

  return offerMinor > 0n ? succeed(offerMinor) : fail('worthless');
}

export interface CashoutShare {
  readonly paidMinor: bigint;
  /** What is left of the total stake; 0 closes the ticket. */
  readonly runningStakeMinor: bigint;
}

/** Takes a share of an offer. Both parts are rounded down whatever the house's rounding, so splitting never gains. */
export function takeCashout(
  offerMinor: bigint,
  runningStakeMinor: bigint,
  share: Rational,
): Outcome<CashoutShare, 'not-a-share' | 'pays-nothing' | 'leaves-nothing'> {
  const kept = subtract(ONE, share);
  if (share.numerator <= 0n || kept.numerator < 0n) return fail('not-a-share');

  const paidMinor = round(multiply(ratio(offerMinor), share));
  const leftMinor = round(multiply(ratio(runningStakeMinor), kept));
  if (paidMinor === 0n) return fail('pays-nothing');
  if (leftMinor === 0n && kept.numerator > 0n) return fail('leaves-nothing');

  return succeed({ paidMinor, runningStakeMinor: leftMinor });
}
