// Plays the feed's seeded fault schedules, and prints how often each fault took effect.
import { parseArgs } from 'node:util';
import { loadSimulation } from './load-simulation.mjs';

const USAGE = 'npm run test:simulation -- [--seed FIRST] [--count N] | --replay SEED';

function readOptions() {
  const names = ['seed', 'count', 'replay'];
  const { values } = parseArgs({
    options: Object.fromEntries(names.map((name) => [name, { type: 'string' }])),
  });

  for (const [name, text] of Object.entries(values)) {
    if (!/^[1-9]\d{0,14}$/.test(text))
      throw new Error(`--${name} must be a whole number from 1, not "${text}".`);
  }
  return Object.fromEntries(Object.entries(values).map(([name, text]) => [name, Number(text)]));
}

async function main({ seed = 1, count = 2000, replay }) {
  const simulate = await loadSimulation();
  const startedAtMs = performance.now();
  const report = await (replay ? simulate(replay, 1, { trace: console.log }) : simulate(seed, count));

  for (const failure of report.failures) {
    console.log(`FAILED  ${failure.message}\n        npm run test:simulation -- --replay ${failure.seed}`);
  }
  if (report.failures.length > 0) return 1;
  if (replay) return 0;

  for (const [effect, times] of report.effects) console.log(`${String(times).padStart(8)}  ${effect}`);
  const seconds = Math.round((performance.now() - startedAtMs) / 1000);
  console.log(`\n${count} schedules from seed ${seed} passed in ${seconds} s.`);
  console.log(`The oldest price shown open was true ${report.oldestOpenMs} ms before.`);
  console.log(`The slowest recovery took ${report.slowestRecoveryMs} ms.`);

  const missing = [...report.effects].filter(([, times]) => times === 0).map(([effect]) => effect);
  if (missing.length > 0) console.log(`FAILED  These never happened: ${missing.join('; ')}.`);
  return missing.length > 0 ? 1 : 0;
}

let options;
try {
  options = readOptions();
} catch (error) {
  console.error(`${error.message}\nUsage: ${USAGE}`);
  process.exit(2);
}
process.exitCode = await main(options);
