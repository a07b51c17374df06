// Two built nodes under load, while the leader, Redis and PostgreSQL are each killed. docs/cluster.md describes it.
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const USAGE = 'npm run test:chaos -- [--players 500] [--matches 20] [--think 10] [--calm 15] [--down 5]';
const FLAGS = {
  players: { usual: 500, most: 5000 },
  matches: { usual: 20, most: 1000 },
  think: { usual: 10, most: 600 },
  calm: { usual: 15, most: 600 },
  down: { usual: 5, most: 60 },
};

function readOptions() {
  const names = Object.keys(FLAGS);
  const { values } = parseArgs({
    options: Object.fromEntries(names.map((name) => [name, { type: 'string' }])),
  });

  const [players, matches, think, calm, down] = names.map((name) => {
    const { usual, most } = FLAGS[name];
    const text = values[name] ?? String(usual);
    if (!/^[1-9]\d*$/.test(text) || Number(text) > most)
      throw new Error(`--${name} must be a whole number from 1 to ${most}, not "${text}".`);

    return Number(text);
  });
  return { players, matches, thinkMs: think * 1000, calmMs: calm * 1000, downMs: down * 1000 };
}

async function main(options) {
  const outfile = join(ROOT, 'node_modules/.cache/pitchside/chaos.mjs');
  const entryPoints = [join(ROOT, 'tests/support/chaos/run.ts')];
  await build({ entryPoints, outfile, bundle: true, format: 'esm', platform: 'node', packages: 'external' });
  const { runChaos, describeRun, missingPrograms } = await import(pathToFileURL(outfile).href);

  const missing = missingPrograms();
  if (missing.length > 0) {
    console.error(
      `The run needs ${missing.join(' and ')}. On Debian: apt-get install postgresql redis-server`,
    );
    return 2;
  }

  // Whatever ends the run, it ends its processes first.
  const interruption = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => interruption.abort());
  process.on('uncaughtException', (error) => {
    console.error(error);
    interruption.abort();
  });

  process.chdir(ROOT);
  const trace = (line) => console.error(`${process.uptime().toFixed(0).padStart(4)} s  ${line}`);
  const run = await runChaos({ ...options, signal: interruption.signal, trace });
  console.log(`\n${describeRun(run)}`);
  return run.faults.length > 0 ? 1 : 0;
}

let options;
try {
  options = readOptions();
} catch (error) {
  console.error(`${error.message}\nUsage: ${USAGE}`);
  process.exit(2);
}
process.exit(await main(options));
