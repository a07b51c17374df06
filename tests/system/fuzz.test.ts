import { expect, onTestFinished, test } from 'vitest';
import { OPERATIONS } from '#server/reference/operations.ts';
import { recordingFolder } from '#tests/support/recording.ts';
import { fuzz } from '../../scripts/fuzz-process.mjs';

const TOTAL_MS = 900_000;

test('a round of fuzzing gives no 5xx, crash or hang, and leaves the books sound', {
  timeout: TOTAL_MS + 60_000,
}, async () => {
  const { faults, counts, neverTaken } = await fuzz({ seed: 1, rounds: 1, totalMs: TOTAL_MS });

  expect(faults).toEqual([]);
  // Input that is always refused, or always taken, would show nothing.
  expect(Object.keys(counts)).toHaveLength(6);
  for (const { cases, taken } of Object.values<{ cases: number; taken: number }>(counts)) {
    expect(taken).toBeGreaterThan(cases / 10);
    expect(taken).toBeLessThan(cases);
  }
  expect(neverTaken.length).toBeLessThan(OPERATIONS.length / 5);
});

test.each([
  ['for (;;);', 2000, 'It hung'],
  ['process.exit(3);', 60_000, 'It crashed (3)'],
  ['process.send({ rssBytes: 2 ** 40 }); setInterval(() => {}, 1000);', 60_000, 'It took over'],
])('the watchdog reports %s', async (code, hangMs, fault) => {
  const folder = recordingFolder();
  onTestFinished(folder.remove);
  const entry = folder.write([code]);

  expect((await fuzz({ entry, hangMs, totalMs: 60_000 })).faults).toEqual([expect.stringContaining(fault)]);
});
