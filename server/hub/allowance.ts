import type { Clock } from '#server/clock.ts';

interface Rate {
  readonly perSecond: number;
  readonly burst: number;
}

/** A token bucket. */
export class Allowance {
  readonly #rate: Rate;
  readonly #clock: Pick<Clock, 'now'>;
  #left: number;
  #countedAtMs: number;

  constructor(rate: Rate, clock: Pick<Clock, 'now'>) {
    this.#rate = rate;
    this.#clock = clock;
    this.#left = rate.burst;
    this.#countedAtMs = clock.now();
  }

  /** False, and nothing is spent, if so much is not left. */
  spend(amount: number): boolean {
    const nowMs = this.#clock.now();
    const earned = (Math.max(0, nowMs - this.#countedAtMs) * this.#rate.perSecond) / 1000;
    this.#left = Math.min(this.#left + earned, this.#rate.burst);
    this.#countedAtMs = nowMs;
    if (amount > this.#left) return false;

    this.#left -= amount;
    return true;
  }
}
