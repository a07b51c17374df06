import type { Page } from 'playwright';

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** The thread's own CPU time, in microseconds. */
  readonly tdur?: number;
}

const CATEGORIES = ['devtools.timeline', 'disabled-by-default-devtools.timeline'];

/**
 * Runs `act`, and finds the page's longest task by CPU time. The wall clock would also count the time in which
 * the server and the software renderer had the cores.
 */
export async function withLongestTask<Result>(
  page: Page,
  act: () => Promise<Result>,
): Promise<Result & { readonly longestTaskMs: number }> {
  const browser = page.context().browser();
  await browser?.startTracing(page, { categories: CATEGORIES });
  const result = await act();
  const { traceEvents } = JSON.parse(String(await browser?.stopTracing())) as { traceEvents: TraceEvent[] };

  const layout = traceEvents.find(({ name }) => name === 'Layout');
  const tasks = traceEvents.filter(
    ({ name, pid, tid }) => name === 'RunTask' && pid === layout?.pid && tid === layout.tid,
  );
  if (tasks.length === 0) throw new Error("The trace holds none of the page's tasks.");

  return { ...result, longestTaskMs: tasks.reduce((most, { tdur = 0 }) => Math.max(most, tdur), 0) / 1000 };
}
