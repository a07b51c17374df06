import { type Bet, splitIntoTickets } from './bet.ts';
import { BetType } from './bet-type.ts';
import { countCombinations, countNonBankers, stakedSizes } from './system.ts';

/** Lines that share a stake. */
export interface StakeGroup {
  readonly lineCount: number;
  readonly stakeMinor: bigint;
  /** In a system. */
  readonly size?: number;
}

export function stakeGroups(bet: Bet): StakeGroup[] {
  if (bet.type === BetType.MULTIPLE_SINGLES) return splitIntoTickets(bet).flatMap(stakeGroups);
  if (bet.type === BetType.SYSTEM) {
    const count = countNonBankers(bet.legs);

    return stakedSizes(bet).map(({ size, stakeMinor }) => ({
      lineCount: countCombinations(count, size),
      stakeMinor,
      size,
    }));
  }

  const lineCount = bet.type === BetType.REVERSEBET ? bet.legs.length * (bet.legs.length - 1) : 1;

  return [{ lineCount, stakeMinor: bet.stakeMinor ?? 0n }];
}

export function countLines(bet: Bet): number {
  return stakeGroups(bet).reduce((sum, { lineCount }) => sum + lineCount, 0);
}

export function totalStake(bet: Bet): bigint {
  return stakeGroups(bet).reduce(
    (sum, { lineCount, stakeMinor }) => sum + BigInt(lineCount) * stakeMinor,
    0n,
  );
}
