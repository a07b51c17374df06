import { Chance } from '#tests/support/simulation/chance.ts';

const MAX_SHOWN_LENGTH = 600;

export class FuzzRun {
  /** By target: how many cases were tried, and how many of them were taken as sound. */
  readonly counts: Record<string, { cases: number; taken: number }> = {};
  /** Routes that refused every case, so that the fuzzing may not have reached all their code. */
  readonly neverTaken: string[] = [];
  readonly #seed: number;
  readonly #kinds = new Set<string>();

  constructor(seed: number) {
    this.#seed = seed;
  }

  chanceFor(...part: (string | number)[]): Chance {
    return new Chance(this.#seed, ...part);
  }

  /** Tries one case, which says whether it was taken and throws at a fault. The watchdog hears of it first. */
  async attempt(
    target: string,
    subject: string,
    input: string,
    run: () => Promise<boolean> | boolean,
  ): Promise<void> {
    const shown = `${subject} with ${JSON.stringify(input.slice(0, MAX_SHOWN_LENGTH))}`;
    this.counts[target] ??= { cases: 0, taken: 0 };
    const count = this.counts[target];
    count.cases += 1;
    await new Promise((sent) =>
      process.send?.({ shown, counts: this.counts, rssBytes: process.memoryUsage.rss() }, sent),
    );

    try {
      if (await run()) count.taken += 1;
    } catch (error) {
      const { message, stack = message } = error as Error;
      this.fault(
        `${subject} ${message.replace(/\d+/g, '').slice(0, 120)}`,
        `${shown}\n${stack.slice(0, 1200)}`,
      );
    }
  }

  /** Only the first of each kind is reported. */
  fault(kind: string, detail = kind): void {
    if (!this.#kinds.has(kind)) process.send?.({ fault: detail });
    this.#kinds.add(kind);
  }
}
