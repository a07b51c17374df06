import { randomUUID } from 'node:crypto';
import type { SourceContext, SourceUpdate } from '#server/sources/source.ts';
import { UserError } from '#server/user-error.ts';
import { type MarketMessage, startsPlay } from './message.ts';
import { readRecording } from './recording.ts';
import { Timeline } from './timeline.ts';
import { Translator } from './translator.ts';

export interface Playback {
  readonly file: string;
  readonly speed: number;
  readonly from: 'start' | 'in-play';
  readonly mainMarketIds: ReadonlySet<string>;
}

type Steps = AsyncGenerator<readonly SourceUpdate[]>;

/** Half of the longest silence that a source is allowed. */
const HEARTBEAT_MS = 500;

/** Keeps prices moving on screen when lines fall due faster than they can be read. */
const MAX_LINES_PER_STEP = 500;

export async function* play({ file, speed, from, mainMarketIds }: Playback, context: SourceContext): Steps {
  const { clock, signal, warn } = context;
  let timeline = new Timeline(clock.now(), speed);
  const translator = new Translator(
    { keyPrefix: `${randomUUID()}:`, speed, mainMarketIds, startsAtMs: (ms) => timeline.clockTimeOf(ms) },
    (message) => warn(`${file}: ${message}`),
  );

  let hasStarted = false;
  let untakenLines = 0;
  let yieldedAtMs = clock.now();
  const takeStep = () => {
    untakenLines = 0;
    yieldedAtMs = clock.now();

    // Until the start is reached, lines only add to the translator's state, and the source is not alive.
    return hasStarted ? translator.takeUpdates() : [];
  };

  for await (const message of readWhileIntact(file, warn)) {
    if (!hasStarted && (from === 'start' || message.mc?.some(startsPlay))) {
      hasStarted = true;
      timeline = new Timeline(clock.now(), speed);
    }

    const dueAtMs = hasStarted ? timeline.advance(message.pt) : 0;
    while (!signal.aborted && clock.now() < dueAtMs) {
      if (untakenLines > 0 || clock.now() - yieldedAtMs >= HEARTBEAT_MS) yield takeStep();
      await clock.sleep(Math.max(0, Math.min(dueAtMs, yieldedAtMs + HEARTBEAT_MS) - clock.now()), signal);
    }
    if (signal.aborted) return;

    translator.apply(message);
    untakenLines += 1;

    const isStepOver = hasStarted && (translator.hasStateChange || untakenLines >= MAX_LINES_PER_STEP);
    if (isStepOver || clock.now() - yieldedAtMs >= HEARTBEAT_MS) yield takeStep();
  }

  yield translator.takeUpdates();
  yield translator.closingUpdates();

  while (!signal.aborted) {
    await clock.sleep(HEARTBEAT_MS, signal);
    yield [];
  }
}

// The file was sound when it was opened. If it is no longer, open bets must still be closed.
async function* readWhileIntact(
  file: string,
  warn: (message: string) => void,
): AsyncGenerator<MarketMessage> {
  try {
    yield* readRecording(file, warn);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    warn(`The recording ends early: ${error.message}`);
  }
}
