import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { benchCalc } from './calc.ts';
import { describeFigure, type Figure, meetsTarget } from './figure.ts';
import { benchHistory } from './history.ts';
import { type BrowserSetup, benchIngest } from './ingest/ingest.ts';
import { benchScreens } from './screens/screens.ts';
import { benchSystem } from './system.ts';

/** Exits with 1 if a target is missed. */
export async function main(args: string[], setup: BrowserSetup): Promise<number> {
  const flag = { type: 'boolean', default: false } as const;
  const { values, positionals } = parseArgs({
    args,
    options: { json: flag, quick: flag },
    allowPositionals: true,
  });
  const rounds = values.quick ? 1 : 5;

  const benchmarks: Record<string, () => Promise<Figure[]> | Figure[]> = {
    ingest: () => benchIngest(setup, rounds),
    history: () => benchHistory(values.quick ? 1 : 3),
    screens: () => benchScreens(setup, values.quick ? 1 : 5),
    system: () => benchSystem(),
    calc: () => benchCalc(values.quick ? 1 : 3),
  };
  const names = positionals.length > 0 ? positionals : Object.keys(benchmarks);
  const unknown = names.find((name) => !Object.hasOwn(benchmarks, name));
  if (unknown !== undefined) {
    console.error(`There is no benchmark "${unknown}". Choose from: ${Object.keys(benchmarks).join(', ')}.`);
    return 1;
  }

  const machine = `${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`;
  if (!values.json) console.log(`${machine}. Medians, with their range.\n`);

  const figures: Figure[] = [];
  for (const name of names) {
    const measured = (await benchmarks[name]?.()) ?? [];
    figures.push(...measured);
    if (!values.json) console.log(`${measured.map(describeFigure).join('\n')}\n`);
  }

  if (values.json) console.log(JSON.stringify({ machine, figures }));
  return figures.every(meetsTarget) ? 0 : 1;
}
