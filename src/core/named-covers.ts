import type { BetLeg } from './bet.ts';
import { systemSizes } from './system.ts';

/** By number of legs: the cover of doubles and upwards, then the one that adds the singles. */
const NAMES: Readonly<Record<number, readonly string[]>> = {
  3: ['Trixie', 'Patent'],
  4: ['Yankee', 'Lucky 15'],
  5: ['Canadian', 'Lucky 31'],
  6: ['Heinz', 'Lucky 63'],
  7: ['Super Heinz'],
  8: ['Goliath'],
};

export interface NamedCover {
  readonly name: string;
  /** Each carries the same stake. */
  readonly sizes: readonly number[];
  readonly lineCount: number;
}

/** The full covers of these legs. With bankers, the names go by the non-bankers. */
export function namedCovers(legs: readonly Pick<BetLeg, 'isBanker'>[]): NamedCover[] {
  const all = systemSizes(legs);

  return (NAMES[all.length] ?? []).map((name, index) => {
    const covered = index === 0 ? all.slice(1) : all;

    return {
      name,
      sizes: covered.map(({ size }) => size),
      lineCount: covered.reduce((sum, { lineCount }) => sum + lineCount, 0),
    };
  });
}
