import { writeFile } from 'node:fs/promises';
import { cpus } from 'node:os';
import { UserError } from '#server/user-error.ts';
import type { BrowserSetup } from './browser/browser.ts';
import { benchCalc } from './calc.ts';
import { drawChart } from './chart.ts';
import { describeFigure, type Figure, meetsTarget } from './figure.ts';
import { benchHistory } from './history.ts';
import { benchFanOut } from './hub/fan-out.ts';
import { benchIngest, benchScale } from './ingest/ingest.ts';
import { benchMainThread } from './live/main-thread.ts';
import { benchNetwork } from './live/network.ts';
import { benchSoak } from './live/soak.ts';
import { benchWeakDevice } from './live/weak-device.ts';
import { recordedTemplates } from './load/recorded-templates.ts';
import { madeUpTemplate } from './load/template.ts';
import { benchLobby } from './lobby/lobby.ts';
import { type Options, readOptions } from './options.ts';
import { benchScreens } from './screens/screens.ts';
import type { Setting } from './setting.ts';
import { benchStatement } from './statement.ts';
import { benchSystem } from './system.ts';

interface Benchmark {
  readonly run: (setting: Setting) => Promise<Figure[]> | Figure[];
  /** What it can run on, besides its own load. */
  readonly takes?: readonly ('feed' | 'hub')[];
  /** With no names given, `--quick` runs only the quick ones, and a long one is left out. */
  readonly length?: 'quick' | 'long';
}

const BENCHMARKS: Record<string, Benchmark> = {
  ingest: { run: benchIngest, takes: ['feed'], length: 'quick' },
  'main-thread': { run: benchMainThread, takes: ['feed', 'hub'], length: 'quick' },
  'weak-device': { run: benchWeakDevice, takes: ['feed', 'hub'] },
  network: { run: benchNetwork, takes: ['feed', 'hub'] },
  scale: { run: benchScale, takes: ['feed'] },
  'fan-out': { run: benchFanOut, takes: ['feed'] },
  soak: { run: benchSoak, takes: ['feed'], length: 'long' },
  screens: { run: ({ browser, rounds }) => benchScreens(browser, rounds) },
  lobby: { run: ({ browser, rounds }) => benchLobby(browser, rounds) },
  history: { run: ({ rounds }) => benchHistory(Math.min(rounds, 3)) },
  statement: { run: ({ rounds }) => benchStatement(3 * rounds) },
  system: { run: () => benchSystem() },
  calc: { run: ({ rounds }) => benchCalc(Math.min(rounds, 3)) },
};

/** Exits with 1 if a target is missed, or the command is wrong. */
export async function main(args: string[], browser: BrowserSetup): Promise<number> {
  try {
    return await measure(readOptions(args), browser);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    console.error(error.message);
    return 1;
  }
}

async function measure(options: Options, browser: BrowserSetup): Promise<number> {
  const { isJson, recording, chartFile } = options;
  const benchmarks = chosenBy(options);
  const templates = recording === undefined ? [madeUpTemplate()] : await recordedTemplates(recording);
  const setting: Setting = { ...options, browser, templates, isRecording: recording !== undefined };

  const machine = `${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`;
  if (!isJson) console.log(`${machine}. Medians, with their range.\n`);

  const figures: Figure[] = [];
  for (const { run } of benchmarks) {
    const measured = await run(setting);
    figures.push(...measured);
    if (!isJson) console.log(`${measured.map(describeFigure).join('\n')}\n`);
  }

  if (isJson) console.log(JSON.stringify({ machine, figures }));
  if (chartFile !== undefined) await writeFile(chartFile, drawChart(figures));
  return figures.every(meetsTarget) ? 0 : 1;
}

function chosenBy({ names, isQuick, recording, hubUrl }: Options): Benchmark[] {
  const given = hubUrl !== undefined ? 'hub' : recording !== undefined ? 'feed' : undefined;
  const fitting = new Map(
    Object.entries(BENCHMARKS).filter(([, { takes }]) => !given || takes?.includes(given)),
  );
  if (names.length === 0) {
    return [...fitting.values()].filter(({ length }) => (isQuick ? length === 'quick' : length !== 'long'));
  }

  return names.map((name) => {
    const benchmark = fitting.get(name);
    if (benchmark) return benchmark;

    const place = given ? ` for --${given}` : '';
    throw new UserError(
      `There is no benchmark "${name}"${place}. Choose from: ${[...fitting.keys()].join(', ')}.`,
    );
  });
}
