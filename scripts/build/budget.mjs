import { gzipSync } from 'node:zlib';

/** What may be downloaded before the first live price, in gzipped bytes. */
export const BUDGETS = { page: 150_000, worker: 90_000 };

/** An entry's output with everything that it imports statically. */
export function firstLoad(outputs, entryOutput, found = new Set()) {
  found.add(entryOutput);
  for (const { path, kind } of outputs[entryOutput].imports) {
    if (kind === 'import-statement' && !found.has(path)) firstLoad(outputs, path, found);
  }

  return [...found];
}

/** Describes the side's weight, or throws if it is over budget. */
export function checkBudget(side, contents) {
  const bytes = contents.reduce((sum, content) => sum + gzipSync(content, { level: 9 }).length, 0);
  const summary = `${side} ${(bytes / 1000).toFixed(1)} kB of ${BUDGETS[side] / 1000} kB gzipped`;
  if (bytes > BUDGETS[side]) throw new Error(`Over the byte budget: ${summary}.`);

  return summary;
}
