import type { Clock } from './clock.ts';
import type { Log } from './log.ts';

const IDLE_MS = 1000;

export interface DueWork {
  /** Looks for work now. */
  wake(): void;
  stop(): Promise<void>;
}

/** Works through rows with a due time. `step` does the earliest if it is due, and gives its time, if any. */
export function startDueWork(
  name: string,
  step: () => Promise<Date | null | undefined>,
  clock: Clock,
  log: Log,
): DueWork {
  let nap = new AbortController();
  let isStopping = false;

  async function run(): Promise<void> {
    while (!isStopping) {
      nap = new AbortController();
      const dueAt = await step().catch((error: unknown) =>
        log.error(`Cannot process ${name}; trying again.`, error),
      );
      const waitMs = dueAt ? Math.min(dueAt.getTime() - clock.now(), IDLE_MS) : IDLE_MS;
      if (waitMs > 0) await clock.sleep(waitMs, nap.signal);
    }
  }

  const running = run();
  return {
    wake: () => nap.abort(),
    stop() {
      isStopping = true;
      nap.abort();
      return running;
    },
  };
}
