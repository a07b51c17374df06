import fc from 'fast-check';
import type { Bet, BetLeg } from '#core/bet.ts';
import { BetType } from '#core/bet-type.ts';
import { LineResult } from '#core/leg.ts';

const { PENDING, WIN, HALFWIN, REFUND, CANCELLED, HALFLOSE, LOST } = LineResult;

export const stakes = fc.bigInt(1n, 50_000n);

const prices = fc
  .oneof(
    fc
      .oneof(fc.integer({ min: 1001, max: 12_000 }), fc.constantFrom(1199, 1200, 2000))
      .map((thousandths) => [thousandths, 1000]),
    fc
      .tuple(fc.integer({ min: 1, max: 30 }), fc.integer({ min: 1, max: 30 }))
      .map(([top, bottom]) => [top + bottom, bottom]),
  )
  .map(([top = 2, bottom = 1]) => ({ numerator: BigInt(top), denominator: BigInt(bottom) }));

// Mostly wins, or long bets would nearly always return nothing.
const results = fc.constantFrom(
  WIN,
  WIN,
  WIN,
  WIN,
  WIN,
  PENDING,
  PENDING,
  HALFWIN,
  REFUND,
  CANCELLED,
  HALFLOSE,
  LOST,
);

const deadHeats = fc.constantFrom(
  ...Array(8).fill(undefined),
  { places: 1, tied: 2 },
  { places: 2, tied: 3 },
);

export const legs: fc.Arbitrary<BetLeg> = fc.record({ price: prices, result: results, deadHeat: deadHeats });

function plain(type: BetType, minLength: number, maxLength: number, leg = legs): fc.Arbitrary<Bet> {
  return fc.record({
    type: fc.constant(type),
    currency: fc.constant('EUR' as const),
    legs: fc.array(leg, { minLength, maxLength, size: 'max' }),
    stakeMinor: stakes,
    mode: fc.constantFrom('action' as const, 'win-only' as const),
  });
}

export const singles = plain(BetType.SINGLE, 1, 1);
export const combos = fc.oneof(plain(BetType.COMBO, 2, 5), plain(BetType.COMBO, 6, 30));
export const ifBets = plain(BetType.IFBET, 2, 10);
export const reverses = plain(BetType.REVERSEBET, 2, 10);

export const systems: fc.Arbitrary<Bet> = fc
  .tuple(
    plain(BetType.SYSTEM, 3, 8),
    fc.nat(3),
    fc.array(fc.tuple(fc.nat(9), stakes), { minLength: 1, maxLength: 4 }),
  )
  .map(([bet, wanted, staked]) => {
    const bankers = Math.min(wanted, bet.legs.length - 2);
    const sizes = staked.map(([size, minor]) => [1 + (size % (bet.legs.length - bankers)), minor]);

    return {
      ...bet,
      legs: bet.legs.map((leg, position) => ({ ...leg, isBanker: position >= 1 && position <= bankers })),
      stakesBySizeMinor: Object.fromEntries(sizes),
    };
  });

export const teasers: fc.Arbitrary<Bet> = fc
  .tuple(
    plain(
      BetType.TEASER,
      2,
      8,
      fc.record({ price: prices, result: fc.constantFrom(WIN, WIN, WIN, PENDING, REFUND, CANCELLED, LOST) }),
    ),
    fc.constantFrom('4', '4.5', '5'),
  )
  .map(([bet, points]) => ({ ...bet, teaser: { sport: 'basketball', points } }));

export const freeBets: fc.Arbitrary<Bet> = fc
  .oneof(singles, combos)
  .map((bet) => ({ ...bet, isFreeBet: true }));

export const insuredBets: fc.Arbitrary<Bet> = fc
  .tuple(fc.oneof(singles, combos), stakes)
  .map(([bet, minor]) => ({ ...bet, coverMinor: 1n + (minor % (bet.stakeMinor ?? 1n)) }));

export const cashableBets = fc.oneof(singles, combos, systems);

/** Any one ticket. */
export const tickets = fc.oneof(singles, combos, systems, ifBets, reverses, teasers, freeBets, insuredBets);

/** Every way to give each leg one of its `choices`. */
export function everyResolution(bet: Bet, choices: (leg: BetLeg) => readonly LineResult[]): Bet[] {
  return bet.legs
    .reduce<BetLeg[][]>(
      (ways, leg) => ways.flatMap((way) => choices(leg).map((result) => [...way, { ...leg, result }])),
      [[]],
    )
    .map((resolved) => ({ ...bet, legs: resolved }));
}
