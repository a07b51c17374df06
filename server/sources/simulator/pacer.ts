import type { Outbox } from './outbox.ts';
import type { Random } from './random.ts';
import type { SimulatedMatch } from './simulated-match.ts';

/** The mean time between a match's bursts. */
const BURST_INTERVAL_MS = { live: 750, prematch: 10_000 };
const PREMATCH_WEIGHT = 0.03;
/** A fast clock ages prices faster, so it earns a larger share. */
const WEIGHT_PER_CLOCK_RATE = 0.4;

/** The time over which a surplus or a shortfall is made good. */
const CORRECTION_S = 1;
/** This far behind, bursts come at every step. */
const HURRY_S = 1.5;
/** Arrears and debts beyond this are forgotten. */
const MAX_BALANCE_S = 10;

interface Account {
  allowance: number;
  /** The share of its interval that has passed since the last burst. */
  progress: number;
}

/** Shares the rate of price changes among the matches. What one cannot use goes to the others. */
export class Pacer {
  readonly #rate: number;
  readonly #random: Random;
  readonly #accounts = new WeakMap<SimulatedMatch, Account>();
  /** Changes that are due and that no match holds. Negative after a goal has repriced everything. */
  #balance = 0;

  constructor(rate: number, random: Random) {
    this.#rate = rate;
    this.#random = random;
  }

  /** Changes that are in the outbox already count against the rate. */
  step(matches: ReadonlySet<SimulatedMatch>, nowMs: number, elapsedMs: number, outbox: Outbox): void {
    if (this.#rate === 0) return;

    const elapsedS = Math.min(elapsedMs / 1000, CORRECTION_S);
    const grant = Math.max(0, (this.#rate + this.#balance / CORRECTION_S) * elapsedS);
    this.#balance += this.#rate * elapsedS - outbox.priceChanges;

    let totalWeight = 0;
    for (const match of matches) totalWeight += weightOf(match);

    const isHurried = this.#balance > this.#rate * HURRY_S;
    for (const match of matches) {
      const { trading } = match;
      if (trading === 'stopped') continue;

      const account = this.#account(match);
      const share = (grant * weightOf(match)) / totalWeight;
      account.allowance += share;
      account.progress += elapsedMs / BURST_INTERVAL_MS[trading];
      this.#balance -= share;

      const isDue = account.progress >= 1 || (isHurried && trading === 'live');
      if (isDue && account.allowance > 0) this.#burst(match, account, nowMs, outbox);
    }

    const bound = this.#rate * MAX_BALANCE_S;
    this.#balance = Math.max(-bound, Math.min(bound, this.#balance));
  }

  // A market is repriced whole, so a burst may overdraw; the match then waits until it has earned that.
  #burst(match: SimulatedMatch, account: Account, nowMs: number, outbox: Outbox): void {
    const before = outbox.priceChanges;
    match.tick(nowMs, account.allowance, outbox);

    const left = account.allowance - (outbox.priceChanges - before);
    account.allowance = Math.min(0, left);
    account.progress = (this.#random() - 0.5) / 2;
    this.#balance += Math.max(0, left);
  }

  #account(match: SimulatedMatch): Account {
    const known = this.#accounts.get(match);
    if (known) return known;

    // A random start keeps matches that were listed together from bursting together.
    const account = { allowance: 0, progress: this.#random() };
    this.#accounts.set(match, account);

    return account;
  }
}

function weightOf({ trading, clockRate }: SimulatedMatch): number {
  if (trading === 'stopped') return 0;

  return trading === 'live' ? Math.max(1, clockRate * WEIGHT_PER_CLOCK_RATE) : PREMATCH_WEIGHT;
}
