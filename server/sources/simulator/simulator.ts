import type { FeedSource } from '#server/sources/source.ts';
import { resumedListing } from './listing.ts';
import { overAtOf } from './plan.ts';
import { DEFAULT_SIZE, planProgramme } from './programme.ts';
import { Simulation } from './simulation.ts';

const STEP_MS = 100;
const DEFAULT_RATE_PER_MATCH = 8;
/** What the express matches need to keep up with their clocks, however few they are. */
const MIN_DEFAULT_RATE = 400;
const FINISHED_EXPRESS_MATCHES = 20;

export function createSimulator(options: {
  seed: number;
  /** How many are live at any time. At 0 it only finishes the matches that carry bets. */
  matches?: number | undefined;
  /** How many are upcoming. Each live match has its successor listed, however low this is. */
  prematch?: number | undefined;
  /** Price changes a second, over all matches. */
  rate?: number | undefined;
  /** 0.05 makes an even two-way market imply 105%. */
  margin: number;
}): FeedSource {
  const { seed, margin, matches = DEFAULT_SIZE.live } = options;
  const { prematch = defaultPrematch(matches) } = options;
  const programme = planProgramme(matches, prematch);
  const models = programme.sports.map(({ model }) => model);

  return {
    id: 'sim',
    kind: 'simulation',
    // Each live match has a successor listed, and those just finished stay a while. More were left by a larger run.
    capacity: matches && matches * 3 + prematch * 1.5 + FINISHED_EXPRESS_MATCHES,

    canResume: (match) => resumedListing(match, models) !== null,

    async *run({ clock, signal, isFirstRun, ...context }) {
      const startMs = clock.now();
      const resumed = context.resumed.flatMap((match) => resumedListing(match, models) ?? []);
      const stillLive = resumed.filter(({ plan }) => plan.startsAtMs <= startMs && overAtOf(plan) > startMs);
      const rate =
        options.rate ??
        Math.max(MIN_DEFAULT_RATE, Math.max(matches, stillLive.length) * DEFAULT_RATE_PER_MATCH);
      const simulation = new Simulation({ programme, seed, rate, margin, isFirstRun }, resumed, startMs);

      // Being alive tells the server that the live lists are whole.
      let opening = simulation.step(startMs);
      while (simulation.isOpening && !signal.aborted) {
        yield opening;
        opening = simulation.step(startMs);
      }
      yield [...opening, { kind: 'health', isAlive: true }];

      while (true) {
        await clock.sleep(STEP_MS, signal);
        if (signal.aborted) return;

        yield simulation.step(clock.now());
      }
    },
  };
}

/** In proportion to the live matches, as far as the largest size that a small machine serves. */
function defaultPrematch(matches: number): number {
  return Math.min(20_000, Math.round((matches * DEFAULT_SIZE.prematch) / DEFAULT_SIZE.live));
}
