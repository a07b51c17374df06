import type { Bet, BetLeg } from '#core/bet.ts';
import { BetType } from '#core/bet-type.ts';
import { LineResult } from '#core/leg.ts';
import { Fraction } from './fraction.ts';

// The default house rules worked the slow way, line by line. It takes only types and constants from the engine.

const ONE = new Fraction(1);
const TEASER_AMERICAN: Record<string, number[]> = {
  '4': [-110, 180, 300, 450, 700, 900, 1100],
  '4.5': [-120, 160, 250, 400, 600, 800, 1000],
  '5': [-130, 150, 200, 350, 500, 700, 900],
};

const wins = (leg: BetLeg) => leg.result === LineResult.WIN || leg.result === LineResult.PENDING;
const isRefunded = (leg: BetLeg) => leg.result === LineResult.REFUND || leg.result === LineResult.CANCELLED;

/** A half result is two half-stakes, one of them refunded. */
function multiplier(leg: BetLeg): Fraction {
  const price = Fraction.of(leg.price);
  const half = new Fraction(1, 2);

  if (wins(leg)) return price.times(new Fraction(leg.deadHeat?.places ?? 1, leg.deadHeat?.tied ?? 1));
  if (leg.result === LineResult.HALFWIN) return half.times(price).plus(half);
  if (leg.result === LineResult.HALFLOSE) return half;

  return new Fraction(isRefunded(leg) ? 1 : 0);
}

function playChain(legs: readonly BetLeg[], stake: Fraction, bet: Bet): Fraction {
  const [first, ...rest] = legs;
  if (!first) return stake;

  const back = stake.times(multiplier(first));
  if (back.isBelow(stake) || (isRefunded(first) && bet.mode === 'win-only')) return back;

  return back.minus(stake).plus(playChain(rest, stake, bet));
}

function teaserPrice({ legs, teaser }: Bet): Fraction {
  if (legs.some(({ result }) => result === LineResult.LOST)) return new Fraction(0);
  const american = TEASER_AMERICAN[teaser?.points ?? '']?.[legs.filter(wins).length - 2];
  if (american === undefined) return ONE;

  return ONE.plus(american > 0 ? new Fraction(american, 100) : new Fraction(100, -american));
}

/** The stake and the exact return of every line of a ticket. */
export function oracleLines(bet: Bet): { stakeMinor: bigint; returned: Fraction }[] {
  const { legs, stakeMinor = 0n } = bet;
  const stake = new Fraction(stakeMinor);
  const combo = (chosen: readonly BetLeg[], minor: bigint) => ({
    stakeMinor: minor,
    returned: Fraction.product([new Fraction(minor), ...chosen.map(multiplier)]),
  });

  switch (bet.type) {
    case BetType.SYSTEM:
      return Array.from({ length: 2 ** legs.length }, (_, mask) => legs.filter((_, bit) => (mask >> bit) & 1))
        .filter((chosen) => legs.every((leg) => !leg.isBanker || chosen.includes(leg)))
        .flatMap((chosen) => {
          const minor = bet.stakesBySizeMinor?.[chosen.filter((leg) => !leg.isBanker).length];

          return minor ? [combo(chosen, minor)] : [];
        });
    case BetType.IFBET:
      return [{ stakeMinor, returned: playChain(legs, stake, bet) }];
    case BetType.REVERSEBET:
      return legs.flatMap((first) =>
        legs
          .filter((leg) => leg !== first)
          .map((second) => ({ stakeMinor, returned: playChain([first, second], stake, bet) })),
      );
    case BetType.TEASER:
      return [{ stakeMinor, returned: stake.times(teaserPrice(bet)) }];
    default:
      return [combo(legs, stakeMinor)];
  }
}

export function oracleGross(bet: Bet): Fraction {
  return Fraction.sum(oracleLines(bet).map(({ returned }) => returned));
}

export function oracleStake(bet: Bet): bigint {
  return oracleLines(bet).reduce((sum, { stakeMinor }) => sum + stakeMinor, 0n);
}

export function oraclePremium({ legs, coverMinor = 0n }: Bet): bigint {
  const { top, bottom } = Fraction.product(legs.map(({ price }) => Fraction.of(price)));
  const exact = new Fraction(coverMinor * (top - bottom) * 105n, top * 100n);

  return exact.floor() + (exact.bottom === 1n ? 0n : 1n);
}

export interface OracleTerms {
  readonly capMinor: bigint;
  readonly isNearest: boolean;
  readonly runningStakeMinor?: bigint | undefined;
}

export function oraclePayout(bet: Bet, { capMinor, isNearest, runningStakeMinor }: OracleTerms): bigint {
  const stakeMinor = oracleStake(bet);
  const stake = new Fraction(stakeMinor);
  const running = new Fraction(runningStakeMinor ?? stakeMinor, stakeMinor);
  let exact = oracleGross(bet).times(running);
  if (exact.top === 0n) return bet.coverMinor ?? 0n;

  const counted = bet.legs.filter(
    (leg) => wins(leg) && !Fraction.of(leg.price).isBelow(new Fraction(6, 5)),
  ).length;
  const earnsBonus = bet.type === BetType.COMBO && !bet.isFreeBet && counted >= 3 && !running.isBelow(ONE);
  if (earnsBonus && stake.isBelow(exact)) {
    exact = exact.plus(exact.minus(stake).times(new Fraction(Math.min(300, 50 + 25 * (counted - 3)), 1000)));
  }
  if (bet.isFreeBet) exact = exact.isBelow(stake) ? new Fraction(0) : exact.minus(stake);

  const roundedMinor = (isNearest ? exact.plus(new Fraction(1, 2)) : exact).floor();
  const mostMinor = running.times(new Fraction(capMinor)).floor();

  return (
    (roundedMinor < mostMinor ? roundedMinor : mostMinor) +
    (bet.legs.every(isRefunded) ? oraclePremium(bet) : 0n)
  );
}
