// Test support.

/** Figures that each come from another match, so that their spread gives the standard error of their mean. */
export class Sample {
  count = 0;
  #sum = 0;
  #squares = 0;
  #variances = 0;

  /** `variance` is what the model expects of the figure. It stands in for long shots that a sample lacks. */
  add(value: number, variance = 0): void {
    this.count += 1;
    this.#sum += value;
    this.#squares += value ** 2;
    this.#variances += variance;
  }

  get mean(): number {
    return this.#sum / this.count;
  }

  get standardError(): number {
    return Math.sqrt(Math.max(this.#squares - this.count * this.mean ** 2, this.#variances)) / this.count;
  }
}
