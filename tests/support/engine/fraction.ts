/** The oracle's own arithmetic, so that it shares no fault with the engine's. */
export class Fraction {
  readonly top: bigint;
  readonly bottom: bigint;

  constructor(top: bigint | number, bottom: bigint | number = 1n) {
    let [divisor, rest] = [BigInt(bottom), BigInt(top) < 0n ? -BigInt(top) : BigInt(top)];
    while (rest > 0n) [divisor, rest] = [rest, divisor % rest];

    this.top = BigInt(top) / divisor;
    this.bottom = BigInt(bottom) / divisor;
  }

  static of({ numerator, denominator }: { numerator: bigint; denominator: bigint }): Fraction {
    return new Fraction(numerator, denominator);
  }

  static sum(terms: readonly Fraction[]): Fraction {
    return terms.reduce((sum, term) => sum.plus(term), new Fraction(0));
  }

  static product(factors: readonly Fraction[]): Fraction {
    return factors.reduce((product, factor) => product.times(factor), new Fraction(1));
  }

  plus(other: Fraction): Fraction {
    return new Fraction(this.top * other.bottom + other.top * this.bottom, this.bottom * other.bottom);
  }

  minus(other: Fraction): Fraction {
    return this.plus(new Fraction(-other.top, other.bottom));
  }

  times(other: Fraction): Fraction {
    return new Fraction(this.top * other.top, this.bottom * other.bottom);
  }

  isBelow(other: Fraction): boolean {
    return this.minus(other).top < 0n;
  }

  /** For values that are not negative. */
  floor(): bigint {
    return this.top / this.bottom;
  }
}
