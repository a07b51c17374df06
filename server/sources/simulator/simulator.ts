import type { FeedSource } from '#server/sources/source.ts';
import { planSchema } from './plan.ts';
import { allotMatches } from './programme.ts';
import { Simulation } from './simulation.ts';

const STEP_MS = 100;
const DEFAULT_MATCHES = 100;
const DEFAULT_RATE_PER_MATCH = 4;
/** What the express matches need to keep up with their clocks, however few they are. */
const MIN_DEFAULT_RATE = 100;

export function createSimulator(options: {
  seed: number;
  /** How many are live at any time. */
  matches?: number | undefined;
  /** Price changes a second, over all matches. */
  rate?: number | undefined;
  /** 0.05 makes an even two-way market imply 105%. */
  margin: number;
}): FeedSource {
  const { seed, margin, matches = DEFAULT_MATCHES } = options;
  const rate = options.rate ?? Math.max(MIN_DEFAULT_RATE, matches * DEFAULT_RATE_PER_MATCH);
  const sports = allotMatches(matches);

  return {
    id: 'sim',
    kind: 'simulation',

    canResume({ resumeState }) {
      const plan = planSchema.safeParse(resumeState).data;

      return sports.some(({ model }) => model.sport === plan?.sport && model.version === plan.version);
    },

    async *run({ clock, signal, resumed }) {
      const simulation = new Simulation({ sports, seed, rate, margin }, resumed, clock.now());
      yield [{ kind: 'health', isAlive: true }, ...simulation.step(clock.now())];

      while (true) {
        await clock.sleep(STEP_MS, signal);
        if (signal.aborted) return;

        yield simulation.step(clock.now());
      }
    },
  };
}
