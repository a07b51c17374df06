import { type Bet, type BetLeg, splitIntoTickets } from './bet.ts';
import { BetType } from './bet-type.ts';
import type { HouseRules } from './house-rules.ts';
import { insurancePremium } from './insurance.ts';
import { LineResult } from './leg.ts';
import { compare } from './rational.ts';
import { type Settlement, settleTicket } from './settle.ts';
import { countLines, totalStake } from './stakes.ts';
import { stakedSizes } from './system.ts';

/** The settlement goes by the legs' results, pending ones counting as won. The rest is the bet as placed. */
export interface BetFigures extends Settlement {
  readonly lineCount: number;
  readonly totalStakeMinor: bigint;
  readonly premiumMinor: bigint;
  /** What leaves the balance: the stake and the premium, or nothing for a free bet. */
  readonly totalCostMinor: bigint;
  /** The smallest win: just enough legs win for a return, and the others lose. */
  readonly leastReturnMinor: bigint;
  /** Every leg wins. */
  readonly greatestReturnMinor: bigint;
  /** Whether the payout cap cuts the greatest return. */
  readonly isCapped: boolean;
}

/** The positions of the legs whose winning alone pays least. */
function leastWinners(bet: Bet): number[] {
  const positions = bet.legs.map((leg, position) => ({ leg, position }));
  const shortest = (count: number) =>
    positions
      .filter(({ leg }) => !leg.isBanker)
      .sort((one, other) => compare(one.leg.price, other.leg.price))
      .slice(0, count);

  let winners = positions;
  if (bet.type === BetType.IFBET) winners = positions.slice(0, 1);
  if (bet.type === BetType.REVERSEBET) winners = shortest(1);
  if (bet.type === BetType.SYSTEM) {
    winners = [...positions.filter(({ leg }) => leg.isBanker), ...shortest(stakedSizes(bet)[0]?.size ?? 0)];
  }

  return winners.map(({ position }) => position);
}

function priceTicket(bet: Bet, rules: HouseRules, runningStakeMinor?: bigint): BetFigures {
  const settleIf = (wins: (position: number) => boolean) => {
    const legs = bet.legs.map(
      ({ price, isBanker }, position): BetLeg => ({
        price,
        isBanker,
        result: wins(position) ? LineResult.WIN : LineResult.LOST,
      }),
    );

    return settleTicket({ ...bet, legs }, rules, runningStakeMinor);
  };

  const fewest = leastWinners(bet);
  const greatest = settleIf(() => true);
  const totalStakeMinor = totalStake(bet);
  const premiumMinor = insurancePremium(bet, rules);

  return {
    lineCount: countLines(bet),
    totalStakeMinor,
    premiumMinor,
    totalCostMinor: bet.isFreeBet ? 0n : totalStakeMinor + premiumMinor,
    leastReturnMinor: settleIf((position) => fewest.includes(position)).payoutMinor,
    greatestReturnMinor: greatest.payoutMinor,
    isCapped: greatest.overCapMinor > 0n,
    ...settleTicket(bet, rules, runningStakeMinor),
  };
}

/** Singles have no extras, so only these figures differ between them. */
function addSingle(sum: BetFigures, single: BetFigures): BetFigures {
  const isLeast = single.totalStakeMinor > 0n && single.leastReturnMinor < sum.leastReturnMinor;

  return {
    ...sum,
    lineCount: sum.lineCount + single.lineCount,
    totalStakeMinor: sum.totalStakeMinor + single.totalStakeMinor,
    totalCostMinor: sum.totalCostMinor + single.totalCostMinor,
    leastReturnMinor: isLeast || sum.totalStakeMinor === 0n ? single.leastReturnMinor : sum.leastReturnMinor,
    greatestReturnMinor: sum.greatestReturnMinor + single.greatestReturnMinor,
    isCapped: sum.isCapped || single.isCapped,
    linesMinor: sum.linesMinor + single.linesMinor,
    overCapMinor: sum.overCapMinor + single.overCapMinor,
    payoutMinor: sum.payoutMinor + single.payoutMinor,
  };
}

/**
 * Prices a slip and settles a ticket alike. `runningStakeMinor` is what partial cashouts have left of a
 * ticket's total stake. Multiple singles are rounded and capped one by one, as the tickets they become.
 */
export function priceBet(bet: Bet, rules: HouseRules, runningStakeMinor?: bigint): BetFigures {
  return splitIntoTickets(bet)
    .map((ticket) => priceTicket(ticket, rules, runningStakeMinor))
    .reduce(addSingle);
}
