// The fuzzer's own process, which scripts/fuzz.mjs starts and watches.

import { fuzzLogs, fuzzRecordings } from './files.ts';
import { fuzzHub } from './hub.ts';
import { fuzzRawRequests } from './raw-requests.ts';
import { fuzzRoutes } from './routes.ts';
import { FuzzRun } from './run.ts';
import { openTarget } from './target.ts';
import { fuzzWorker } from './worker.ts';

const { seed, rounds, only } = JSON.parse(process.argv[2] ?? '');
const run = new FuzzRun(seed);
const wanted = <Part>(parts: Record<string, Part>) =>
  Object.entries(parts).flatMap(([name, part]) => (only.length === 0 || only.includes(name) ? [part] : []));

for (const part of wanted({ worker: fuzzWorker, betfair: fuzzRecordings, log: fuzzLogs }))
  for (let round = 0; round < rounds; round++) await part(run, round);

const served = wanted({ routes: fuzzRoutes, hub: fuzzHub, raw: fuzzRawRequests });
if (served.length > 0) {
  const target = await openTarget();

  for (let round = 0; round < rounds; round++) {
    await target.play();
    for (const part of served) await part(run, round, target);
  }
  for (const fault of await target.close()) run.fault(fault);
}

if (Object.keys(Object.prototype).length > 0) run.fault('Object.prototype has been written to.');
process.send?.({ counts: run.counts, neverTaken: run.neverTaken }, () => process.exit());
