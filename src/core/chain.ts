import type { ChainMode } from './bet.ts';
import { isVoid, type Leg, legMultiplier } from './leg.ts';
import { add, compare, multiply, ONE, type Rational, ratio, subtract, ZERO } from './rational.ts';

function endsChain(leg: Leg, mode: ChainMode | undefined): boolean {
  return compare(legMultiplier(leg), ONE) < 0 || (mode === 'win-only' && isVoid(leg.result));
}

/** What one unit on an if-bet returns. Each leg reached risks the unit again, and nothing compounds. */
export function chainMultiplier(legs: readonly Leg[], mode?: ChainMode): Rational {
  let total = ONE;
  for (const leg of legs) {
    total = add(total, subtract(legMultiplier(leg), ONE));
    if (endsChain(leg, mode)) break;
  }

  return total;
}

/**
 * What one unit on every ordered pair returns. A leg leads a pair with each other leg, and follows each
 * other leg that lets the chain go on.
 */
export function reverseMultiplier(legs: readonly Leg[], mode?: ChainMode): Rational {
  const others = legs.length - 1;
  const carrying = legs.filter((leg) => !endsChain(leg, mode));

  const profit = legs.reduce((sum, leg) => {
    const timesReached = others + carrying.length - (endsChain(leg, mode) ? 0 : 1);

    return add(sum, multiply(subtract(legMultiplier(leg), ONE), ratio(timesReached)));
  }, ZERO);

  return add(profit, ratio(legs.length * others));
}
