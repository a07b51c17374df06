import { type Bet, splitIntoTickets } from './bet.ts';
import { BetType } from './bet-type.ts';
import { grossReturn } from './gross-return.ts';
import type { HouseRules } from './house-rules.ts';
import { priceBet } from './price-bet.ts';
import { compare, multiply, type Rational, ratio, round, subtract } from './rational.ts';
import { runningFraction, settleTicket } from './settle.ts';
import { combinations, stakedSizes } from './system.ts';

export interface BetLine {
  /** Positions among the bet's legs, in the order that the line plays them. */
  readonly legs: readonly number[];
  /** As placed. */
  readonly stakeMinor: bigint;
  readonly returnMinor: bigint;
}

export interface Adjustment {
  readonly kind: 'bonus' | 'free-bet-stake' | 'cap' | 'insurance' | 'premium-refund';
  /** Negative where it is taken off. */
  readonly amountMinor: bigint;
}

/** The lines' returns and the adjustments add up to the payout. */
export interface LineListing {
  readonly lines: readonly BetLine[];
  readonly adjustments: readonly Adjustment[];
  readonly payoutMinor: bigint;
}

/** Each line of a ticket, with the type of bet that it is on its own. */
function enumerate(bet: Bet): { type: BetType; legs: number[]; stakeMinor: bigint }[] {
  const positions = [...bet.legs.keys()];
  const stakeMinor = bet.stakeMinor ?? 0n;

  if (bet.type === BetType.REVERSEBET) {
    return positions.flatMap((first) =>
      positions
        .filter((second) => second !== first)
        .map((second) => ({ type: BetType.IFBET, legs: [first, second], stakeMinor })),
    );
  }
  if (bet.type !== BetType.SYSTEM) return [{ type: bet.type, legs: positions, stakeMinor }];

  const isBanker = (position: number) => bet.legs[position]?.isBanker;
  const nonBankers = positions.filter((position) => !isBanker(position));

  return stakedSizes(bet).flatMap((staked) =>
    combinations(nonBankers, staked.size).map((chosen) => ({
      type: BetType.COMBO,
      legs: positions.filter((position) => isBanker(position) || chosen.includes(position)),
      stakeMinor: staked.stakeMinor,
    })),
  );
}

/** Rounds each part down, then gives the units still missing to the parts that lost most by it. */
function apportion(parts: readonly Rational[], totalMinor: bigint): bigint[] {
  const missing = parts.reduce((left, part) => left - round(part), totalMinor);
  const raised = parts
    .map((part, index) => ({ index, lost: subtract(part, ratio(round(part))) }))
    .sort((one, other) => compare(other.lost, one.lost))
    .slice(0, Number(missing))
    .map(({ index }) => index);

  return parts.map((part, index) => round(part) + (raised.includes(index) ? 1n : 0n));
}

function ticketLines(bet: Bet, rules: HouseRules, runningStakeMinor?: bigint): BetLine[] {
  const lines = enumerate(bet);
  const running = runningFraction(bet, runningStakeMinor);
  const exact = lines.map((line) => {
    const legs = line.legs.flatMap((position) => bet.legs[position] ?? []);

    return multiply(grossReturn({ ...bet, ...line, legs }, rules), running);
  });
  const returns = apportion(exact, settleTicket(bet, rules, runningStakeMinor).linesMinor);

  return lines.map(({ legs, stakeMinor }, index) => ({
    legs,
    stakeMinor,
    returnMinor: returns[index] ?? 0n,
  }));
}

export function listLines(bet: Bet, rules: HouseRules, runningStakeMinor?: bigint): LineListing {
  const figures = priceBet(bet, rules, runningStakeMinor);
  const adjustments: Adjustment[] = [
    { kind: 'bonus', amountMinor: figures.bonusMinor },
    { kind: 'free-bet-stake', amountMinor: -figures.freeBetStakeMinor },
    { kind: 'cap', amountMinor: -figures.overCapMinor },
    { kind: 'insurance', amountMinor: figures.insuranceMinor },
    { kind: 'premium-refund', amountMinor: figures.premiumRefundMinor },
  ];

  return {
    lines: splitIntoTickets(bet).flatMap((ticket, offset) =>
      ticketLines(ticket, rules, runningStakeMinor).map((line) => ({
        ...line,
        legs: line.legs.map((position) => position + offset),
      })),
    ),
    adjustments: adjustments.filter(({ amountMinor }) => amountMinor !== 0n),
    payoutMinor: figures.payoutMinor,
  };
}
