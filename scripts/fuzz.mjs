// npm run test:fuzz -- [--seed N] [--rounds N] [--minutes N] [routes] [raw] [hub] [worker] [betfair] [log]
import { parseArgs } from 'node:util';
import { fuzz } from './fuzz-process.mjs';

const PARTS = ['routes', 'raw', 'hub', 'worker', 'betfair', 'log'];

const number = (usual) => ({ type: 'string', default: String(usual) });
const { values, positionals: only } = parseArgs({
  allowPositionals: true,
  options: { seed: number(1), rounds: number(10), minutes: number(30) },
});
const [seed, rounds, minutes] = [values.seed, values.rounds, values.minutes].map(Number);

if (![seed, rounds, minutes].every((value) => value > 0) || only.some((part) => !PARTS.includes(part))) {
  console.error(
    `--seed, --rounds and --minutes take positive numbers, and the parts are ${PARTS.join(', ')}.`,
  );
  process.exit(1);
}

const { counts, faults, neverTaken, peakMegabytes } = await fuzz({
  seed,
  rounds,
  only,
  totalMs: minutes * 60_000,
  onFault: (fault) => console.error(`${fault}\n`),
});
console.table(counts);
if (neverTaken.length > 0) console.log(`Refused every time: ${neverTaken.join(', ')}.`);
console.log(`\nSeed ${seed}: ${faults.length} faults, at most ${peakMegabytes} MB.`);
process.exitCode = faults.length > 0 ? 1 : 0;
