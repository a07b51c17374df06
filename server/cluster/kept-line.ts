import { systemClock } from '#server/clock.ts';
import { aborted } from './aborted.ts';
import type { Line } from './line.ts';

const RETRY_MS = 250;

export interface KeptLine {
  /** Null while it is being replaced. */
  readonly line: Line | null;
  close(): Promise<void>;
}

interface Keeping {
  reopen(): Promise<Line>;
  onLost?(cause: unknown): void;
  onBack?(): void;
}

/** Replaces the line whenever it breaks, for as long as that takes. */
export function keepLine(first: Line, { reopen, onLost, onBack }: Keeping): KeptLine {
  const closing = new AbortController();
  let line = first;

  async function keep(): Promise<void> {
    for (;;) {
      await aborted(line.signal);
      if (closing.signal.aborted) return;
      onLost?.(line.signal.reason);

      while (line.signal.aborted && !closing.signal.aborted) {
        const next = await reopen().catch(() => null);
        if (next) line = next;
        else await systemClock.sleep(RETRY_MS, closing.signal);
      }
      if (closing.signal.aborted) return line.close();
      onBack?.();
    }
  }

  const keeping = keep();
  return {
    get line() {
      return line.signal.aborted ? null : line;
    },
    async close() {
      closing.abort();
      await Promise.all([line.close(), keeping]);
    },
  };
}
