import { useEffect, useState } from 'react';
import { workerLink } from '#client/feed/feed.ts';
import type { Diagnostics } from '#contract/diagnostics.ts';

const INTERVAL_MS = 1000;
const ANSWER_DEADLINE_MS = 3000;
const EXPORT_DEADLINE_MS = 20_000;

/** Undefined until the first answer, and null while the worker gives none. */
export function useDiagnostics(): Diagnostics | null | undefined {
  const [diagnostics, setDiagnostics] = useState<Diagnostics | null>();

  useEffect(() => {
    let isMounted = true;
    let timer: number | undefined;

    async function poll(): Promise<void> {
      const answer = await orNull(workerLink.api?.diagnostics(), ANSWER_DEADLINE_MS);
      if (!isMounted) return;
      setDiagnostics(answer);
      timer = setTimeout(poll, INTERVAL_MS);
    }

    void poll();
    return () => {
      isMounted = false;
      clearTimeout(timer);
    };
  }, []);

  return diagnostics;
}

/** Hands the event log to the browser as a download. Null if the worker gave none. */
export async function downloadLog(): Promise<{ readonly name: string; readonly bytes: number } | null> {
  const file = await orNull(workerLink.api?.exportLog(), EXPORT_DEADLINE_MS);
  if (!file) return null;

  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([file]));
  link.download = `pitchside-feed-${new Date().toISOString().slice(0, 19).replace(/[T:]/g, '-')}.jsonl`;
  link.click();
  // Safari reads the file only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), EXPORT_DEADLINE_MS);

  return { name: link.download, bytes: file.byteLength };
}

/** A call to a worker that has died is never answered. */
function orNull<Value>(answer: Promise<Value> | undefined, deadlineMs: number): Promise<Value | null> {
  return new Promise((resolve) => {
    setTimeout(resolve, deadlineMs, null);
    answer?.then(resolve, () => resolve(null));
  });
}
