import { add, HALF, multiply, ONE, type Rational, ratio, ZERO } from './rational.ts';

export const LineResult = {
  PENDING: 0,
  CANCELLED: 1,
  WIN: 2,
  LOST: 3,
  REFUND: 4,
  HALFWIN: 5,
  HALFLOSE: 6,
} as const;
export type LineResult = (typeof LineResult)[keyof typeof LineResult];

export type LineResultName = keyof typeof LineResult;

const RESULT_NAMES = ['PENDING', 'CANCELLED', 'WIN', 'LOST', 'REFUND', 'HALFWIN', 'HALFLOSE'] as const;

export function lineResultName(result: LineResult): LineResultName {
  return RESULT_NAMES[result];
}

export function isVoid(result: LineResult): boolean {
  return result === LineResult.REFUND || result === LineResult.CANCELLED;
}

/** `tied` competitors share `places` paying places. */
export interface DeadHeat {
  readonly places: number;
  readonly tied: number;
}

export interface Leg {
  readonly price: Rational;
  readonly result: LineResult;
  readonly deadHeat?: DeadHeat | undefined;
}

/** What one unit staked on the leg returns. A pending leg counts as won, which gives a potential return. */
export function legMultiplier({ price, result, deadHeat }: Leg): Rational {
  switch (result) {
    case LineResult.PENDING:
    case LineResult.WIN:
      return deadHeat ? multiply(price, ratio(deadHeat.places, deadHeat.tied)) : price;
    case LineResult.HALFWIN:
      return multiply(add(price, ONE), HALF);
    case LineResult.REFUND:
    case LineResult.CANCELLED:
      return ONE;
    case LineResult.HALFLOSE:
      return HALF;
    case LineResult.LOST:
      return ZERO;
  }
}
