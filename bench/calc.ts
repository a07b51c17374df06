import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { type Figure, figure } from './figure.ts';

const SLIPS = 100_000;
const FEW_SLIPS = 10_000;

/** Loaded into `calc`: reports the most heap that outlived a collection, which garbage cannot blur. */
const HEAP_PROBE = `
  let peak = 0;
  const sample = () => { gc(); peak = Math.max(peak, process.memoryUsage().heapUsed); };
  setInterval(sample, 100).unref();
  process.on('exit', () => { sample(); console.error(peak); });`;

export async function benchCalc(rounds: number): Promise<Figure[]> {
  const seconds: number[] = [];
  const heaps: number[] = [];
  const growths: number[] = [];

  for (let round = 0; round < rounds; round += 1) {
    const startMs = performance.now();
    await runCalc(SLIPS, []);
    seconds.push((performance.now() - startMs) / 1000);

    const probe = ['--expose-gc', '--import', `data:text/javascript,${encodeURIComponent(HEAP_PROBE)}`];
    const few = Number(await runCalc(FEW_SLIPS, probe));
    const many = Number(await runCalc(SLIPS, probe));
    heaps.push(many / 1e6);
    growths.push(many / few);
  }

  return [
    figure('calc: 100,000 slips', 's', seconds),
    figure('calc: peak live heap', 'MB', heaps),
    figure('calc: that heap against 10,000 slips', '×', growths, { atMost: 1.25 }),
  ];
}

/** Returns what the command wrote to standard error. */
async function runCalc(count: number, nodeFlags: readonly string[]): Promise<string> {
  const child = spawn(process.execPath, [...nodeFlags, 'dist/cli.js', 'calc']);
  const exited = once(child, 'close');
  const errors = child.stderr.toArray();
  Readable.from(slips(count)).pipe(child.stdin);

  let priced = 0;
  for await (const line of createInterface({ input: child.stdout }))
    priced += Number(line.includes('"payout"'));

  const [status] = await exited;
  if (status !== 0 || priced !== count)
    throw new Error(`calc priced ${priced} of ${count} slips, and exited with ${status}.`);
  return (await errors).join('');
}

function* slips(count: number): Generator<string> {
  const types = ['combo', 'system', 'ifbet', 'reversebet'];
  const results = ['WIN', 'WIN', 'HALFWIN', 'REFUND', 'LOST'];

  for (let index = 0; index < count; index += 1) {
    const type = types[index % types.length];
    const legs = Array.from({ length: 3 + (index % 3) }, (_, leg) => ({
      odds: (1.1 + ((index * 7 + leg * 31) % 400) / 100).toFixed(2),
      result: results[(index + leg) % results.length],
    }));

    yield `${JSON.stringify({ type, legs, ...(type === 'system' ? { stakes: { 2: '1.50' } } : { stake: '10' }) })}\n`;
  }
}
