import type { Bet } from './bet.ts';
import { BetType } from './bet-type.ts';
import { type HouseRules, limitMinor } from './house-rules.ts';
import { MAX_AMOUNT_LENGTH } from './money.ts';
import { priceBet } from './price-bet.ts';

export interface MaxStakeOptions {
  /** The system size whose stake is asked for, the others staying as they are. Without it, all staked sizes alike. */
  readonly size?: number | undefined;
  /** The most that the bet may cost, premium included. */
  readonly balanceMinor?: bigint | undefined;
}

function withStake(bet: Bet, stakeMinor: bigint, size: number | undefined): Bet {
  switch (bet.type) {
    case BetType.MULTIPLE_SINGLES:
      return { ...bet, legs: bet.legs.map((leg) => ({ ...leg, stakeMinor })) };
    case BetType.SYSTEM: {
      const stakes = Object.entries(bet.stakesBySizeMinor ?? {});
      const sizes =
        size === undefined ? stakes.filter(([, minor]) => minor > 0n).map(([staked]) => staked) : [size];

      return {
        ...bet,
        stakesBySizeMinor: Object.fromEntries([...stakes, ...sizes.map((each) => [each, stakeMinor])]),
      };
    }
    default: {
      const { coverMinor } = bet;
      const followsStake =
        coverMinor !== undefined && (coverMinor === bet.stakeMinor || coverMinor > stakeMinor);

      return { ...bet, stakeMinor, coverMinor: followsStake ? stakeMinor : coverMinor };
    }
  }
}

/**
 * The largest stake for each line that fits the stake limit and the balance, and wins nothing that the payout
 * cap would cut; 0 if even the least stake does not. Full cover stays full. Multiple singles get one stake for all.
 */
export function maxStake(bet: Bet, rules: HouseRules, { size, balanceMinor }: MaxStakeOptions = {}): bigint {
  const maxMinor = limitMinor(rules, bet.currency, 'maxStake');
  const fits = (stakeMinor: bigint) => {
    const figures = priceBet(withStake(bet, stakeMinor, size), rules);
    const ticketStakeMinor = bet.type === BetType.MULTIPLE_SINGLES ? stakeMinor : figures.totalStakeMinor;

    return (
      figures.lineCount > 0 &&
      !figures.isCapped &&
      (maxMinor === null || ticketStakeMinor <= maxMinor) &&
      (balanceMinor === undefined || figures.totalCostMinor <= balanceMinor)
    );
  };

  // Rounding, the bonus and the premium leave no closed form, but all of them only grow with the stake.
  let fittingMinor = 0n;
  let tooHighMinor = maxMinor === null ? 10n ** BigInt(MAX_AMOUNT_LENGTH - 1) : maxMinor + 1n;
  while (tooHighMinor - fittingMinor > 1n) {
    const middleMinor = (fittingMinor + tooHighMinor) / 2n;
    if (fits(middleMinor)) fittingMinor = middleMinor;
    else tooHighMinor = middleMinor;
  }

  return fittingMinor < (limitMinor(rules, bet.currency, 'minStake') ?? 0n) ? 0n : fittingMinor;
}
