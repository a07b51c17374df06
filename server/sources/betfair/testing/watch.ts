import type { Clock } from '#server/clock.ts';
import { Catalogue } from '#server/leader/catalogue.ts';
import { Replica } from '#server/replica.ts';
import type { FeedSource, SourceUpdate } from '#server/sources/source.ts';

export interface WatchedStep {
  /** Since the start of the run. */
  readonly atMs: number;
  readonly updates: readonly SourceUpdate[];
}

/** Runs a source into a catalogue and a replica, as the leader does, and stops it after `durationMs`. */
export async function watch(
  source: FeedSource,
  clock: Clock,
  durationMs: number,
  onStep: (step: WatchedStep, replica: Replica) => void = () => {},
) {
  const catalogue = new Catalogue([source]);
  const replica = new Replica(clock);
  const stop = new AbortController();
  const startMs = clock.now();
  const steps: WatchedStep[] = [];
  const warnings: string[] = [];
  const context = {
    clock,
    signal: stop.signal,
    resumed: [],
    isFirstRun: true,
    warn: (text: string) => warnings.push(text),
  };
  let longestSilenceMs = 0;

  for await (const updates of source.run(context)) {
    for (const update of updates) {
      if (!catalogue.apply(source.id, update)) throw new Error(`${update.kind} names something undefined.`);
    }
    replica.apply(catalogue.takeStep().message);

    const step = { atMs: clock.now() - startMs, updates };
    longestSilenceMs = Math.max(longestSilenceMs, step.atMs - (steps.at(-1)?.atMs ?? 0));
    steps.push(step);
    onStep(step, replica);
    if (step.atMs >= durationMs) stop.abort();
  }

  return { catalogue, model: replica.model, steps, warnings, startMs, longestSilenceMs };
}
