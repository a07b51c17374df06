import { randomUUID } from 'node:crypto';
import { Timeline } from '#server/sources/betfair/timeline.ts';
import type { FeedSource, SourceContext, SourceUpdate } from '#server/sources/source.ts';
import { foldEntries, warnOfOmissions } from './fold-log.ts';
import { type FeedLog, readLog } from './read-log.ts';
import { LogTranslator } from './translator.ts';

/** Half of the longest silence that a source is allowed. */
const HEARTBEAT_MS = 500;
/** Entries within this much of the log's time share a step, as they shared a frame. */
const STEP_MS = 50;

/** Throws a `UserError` if the file cannot be played. */
export async function openLogSource(options: {
  id: string;
  file: string;
  speed: number;
}): Promise<FeedSource> {
  const log = await readLog(options.file);
  foldEntries(log);

  return {
    id: options.id,
    kind: 'recording',
    canResume: () => false,
    run: (context) => play(log, options.speed, context),
  };
}

async function* play(
  log: FeedLog,
  speed: number,
  { clock, signal, warn }: SourceContext,
): AsyncGenerator<readonly SourceUpdate[]> {
  warnOfOmissions(log, warn);
  // With nothing on offer yet this is harmless, and the server's start need not wait for a log that begins offline.
  yield [{ kind: 'health', isAlive: true }];

  const startedAtMs = Date.parse(log.header.StartedAt);
  const timeline = new Timeline(clock.now(), speed);
  timeline.advance(startedAtMs);
  const translator = new LogTranslator(`${randomUUID()}:`, {
    speed,
    clockTimeOf: (loggedMs) => timeline.clockTimeOf(loggedMs),
  });

  async function* waitUntil(dueAtMs: number): AsyncGenerator<readonly SourceUpdate[]> {
    while (!signal.aborted && dueAtMs - clock.now() > HEARTBEAT_MS) {
      await clock.sleep(HEARTBEAT_MS, signal);
      yield [];
    }
    if (dueAtMs > clock.now()) await clock.sleep(dueAtMs - clock.now(), signal);
  }

  let stepStartMs = 0;
  for (const { entry } of log.entries) {
    const [timeMs] = entry;
    if (timeMs >= stepStartMs + STEP_MS) {
      yield translator.takeUpdates(stepStartMs);
      yield* waitUntil(timeline.advance(startedAtMs + timeMs));
      if (signal.aborted) return;
      stepStartMs = timeMs;
    }
    translator.apply(entry);
  }

  // The last state stays on show, since it is what the log was exported for.
  yield translator.finish(startedAtMs + stepStartMs);
  yield* waitUntil(Number.POSITIVE_INFINITY);
}
