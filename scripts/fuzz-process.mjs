import { fork } from 'node:child_process';
import { once } from 'node:events';
import { bundle } from './bundle.mjs';

const MAX_HEAP_MB = 512;
/** The embedded database lives outside the heap. */
const MAX_MEMORY_MB = 2048;

/** Runs the fuzzer in a process of its own, and ends it at a hang, or past its time or memory. */
export async function fuzz({ seed, rounds, only = [], totalMs, hangMs = 180_000, entry, onFault }) {
  const child = fork(
    entry ?? (await bundle('tests/fuzz/main.ts')),
    [JSON.stringify({ seed, rounds, only })],
    {
      execArgv: [`--max-old-space-size=${MAX_HEAP_MB}`],
      // A test runner's spare databases are not this process's to use.
      env: { ...process.env, SPARE_DATABASE_FOLDER: undefined },
    },
  );
  const faults = [];
  let counts = {};
  let neverTaken;
  let lastCase = 'the start';
  let peakMegabytes = 0;
  let ending;

  function note(fault) {
    faults.push(fault);
    onFault?.(fault);
  }

  function end(reason) {
    ending ??= reason;
    child.kill('SIGKILL');
  }
  const watchdog = setTimeout(end, hangMs, `It hung for ${hangMs / 1000} s`);
  const deadline = setTimeout(end, totalMs, `It ran out of its ${totalMs / 1000} s`);

  child.on('message', (message) => {
    watchdog.refresh();
    if (message.fault) note(message.fault);
    counts = message.counts ?? counts;
    neverTaken = message.neverTaken;
    lastCase = message.shown ?? lastCase;
    peakMegabytes = Math.max(peakMegabytes, Math.round((message.rssBytes ?? 0) / 2 ** 20));
    if (peakMegabytes > MAX_MEMORY_MB) end(`It took over ${MAX_MEMORY_MB} MB`);
  });

  const [code, signal] = await once(child, 'close');
  clearTimeout(watchdog);
  clearTimeout(deadline);

  // Only its last word names the routes that were never taken.
  if (!neverTaken) note(`${ending ?? `It crashed (${signal ?? code})`}, at or after ${lastCase}`);
  return { counts, faults, neverTaken: neverTaken ?? [], peakMegabytes };
}
