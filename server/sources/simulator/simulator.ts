import type { FeedSource } from '#server/sources/source.ts';
import { planSchema } from './plan.ts';
import { allotMatches } from './programme.ts';
import { Simulation } from './simulation.ts';

const STEP_MS = 100;
const DEFAULT_MATCHES = 100;
const DEFAULT_RATE_PER_MATCH = 4;
/** What the express matches need to keep up with their clocks, however few they are. */
const MIN_DEFAULT_RATE = 100;
const FINISHED_EXPRESS_MATCHES = 20;

export function createSimulator(options: {
  seed: number;
  /** How many are live at any time. At 0 it only finishes the matches that carry bets. */
  matches?: number | undefined;
  /** Price changes a second, over all matches. */
  rate?: number | undefined;
  /** 0.05 makes an even two-way market imply 105%. */
  margin: number;
}): FeedSource {
  const { seed, margin, matches = DEFAULT_MATCHES } = options;
  const sports = allotMatches(matches);

  return {
    id: 'sim',
    kind: 'simulation',
    // Each live match has a successor listed, and those just finished stay a while. More were left by a larger run.
    capacity: matches && matches * 3 + FINISHED_EXPRESS_MATCHES,

    canResume({ resumeState }) {
      const plan = planSchema.safeParse(resumeState).data;

      return sports.some(({ model }) => model.sport === plan?.sport && model.version === plan.version);
    },

    async *run({ clock, signal, resumed }) {
      const liveMatches = Math.max(matches, Math.floor(resumed.length / 3));
      const rate = options.rate ?? Math.max(MIN_DEFAULT_RATE, liveMatches * DEFAULT_RATE_PER_MATCH);
      const simulation = new Simulation({ sports, seed, rate, margin }, resumed, clock.now());

      // Being alive tells the server that the lists are whole.
      const startMs = clock.now();
      let opening = simulation.step(startMs);
      while (simulation.isCatchingUp && !signal.aborted) {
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
