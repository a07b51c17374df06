import { type Distribution, forEachValue, probabilityOf } from './distribution.ts';

const SAME_BALANCE = 1e-5;

/** The line, a multiple of a half, that is most nearly as often passed as missed. */
export function evenLine(distribution: Distribution, allowsWhole: boolean): number {
  let best = { line: 0.5, imbalance: Number.POSITIVE_INFINITY };
  let below = 0;
  const consider = (line: number, imbalance: number) => {
    // Rounding must not choose between lines that are equally even: stored bets depend on the choice.
    if (imbalance < best.imbalance - SAME_BALANCE) best = { line, imbalance };
  };

  forEachValue(distribution, (value, probability) => {
    if (allowsWhole) consider(value, Math.abs(1 - 2 * below - probability));
    below += probability;
    consider(value + 0.5, Math.abs(1 - 2 * below));
  });
  return best.line;
}

/** Of some half lines, the one that is most nearly as often passed as missed. */
export function mostEvenOf(distribution: Distribution, lines: readonly number[]): number {
  const imbalanceOf = (line: number) =>
    Math.abs(1 - 2 * probabilityOf(distribution, (value) => value > line));

  return lines.reduce((best, line) => (imbalanceOf(line) < imbalanceOf(best) - SAME_BALANCE ? line : best));
}
