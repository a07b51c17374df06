import { type Figure, figure } from '../figure.ts';
import { copiesOf } from '../load/template.ts';
import { interleave, ratios } from '../rounds.ts';
import type { Setting } from '../setting.ts';
import { floodOnce } from './flood-page.ts';
import { Workload } from './workload.ts';

const CHANGES = 8_000_000;
const QUICK_CHANGES = 1_200_000;
/** The baseline gets the start of the same flood, which takes it at least as long. */
const BASELINE_SHARE = 1 / 6;

/** Price changes a second through SignalR: decoded only, folded by the production worker, and folded by Redux. */
export async function benchIngest({ browser, templates, rounds, isQuick }: Setting): Promise<Figure[]> {
  const workload = new Workload(templates, copiesOf(templates));
  const whole = workload.flood(isQuick ? QUICK_CHANGES : CHANGES);
  const start = workload.flood(whole.changes * BASELINE_SHARE);

  const contenders = ['socket', 'decode-only', 'pitchside', 'baseline'] as const;
  const rates = await interleave(rounds, contenders.slice(isQuick ? 1 : 0), async (contender) => {
    const ingested = await floodOnce(browser, contender, workload, contender === 'baseline' ? start : whole);
    return ingested.millionsPerSecond;
  });
  const shares = ratios(rates.pitchside, rates['decode-only']).map((ratio) => ratio * 100);

  return [
    ...(isQuick ? [] : [figure('Ingest: a bare WebSocket, nothing decoded', 'M changes/s', rates.socket)]),
    figure('Ingest: stock SignalR, decode only', 'M changes/s', rates['decode-only']),
    figure('Ingest: baseline', 'M changes/s', rates.baseline),
    figure('Ingest: Pitchside', 'M changes/s', rates.pitchside, { atLeast: 2 }),
    figure('Ingest: against decode only', '%', shares, { atLeast: 50 }),
    figure('Ingest: against the baseline', '×', ratios(rates.pitchside, rates.baseline), { atLeast: 10 }),
  ];
}

/** The same flood over ten times the matches. */
export async function benchScale({ browser, templates, rounds }: Setting): Promise<Figure[]> {
  const loadOf = (times: number): [Workload, ReturnType<Workload['flood']>] => {
    const workload = new Workload(templates, copiesOf(templates) * times);
    return [workload, workload.flood(CHANGES)];
  };
  const loads = { once: loadOf(1), tenfold: loadOf(10) };

  const { once, tenfold } = await interleave(Math.min(rounds, 3), ['once', 'tenfold'], (size) =>
    floodOnce(browser, 'pitchside', ...loads[size]),
  );
  const heaps = [tenfold, once].map((runs) => runs.map((run) => run.heapMegabytes)) as [number[], number[]];
  const rates = [once, tenfold].map((runs) => runs.map((run) => run.millionsPerSecond)) as [
    number[],
    number[],
  ];

  return [
    figure('Scale: heap with every price', 'MB', heaps[1]),
    figure('Scale: heap, tenfold', 'MB', heaps[0]),
    figure('Scale: memory, tenfold', '×', ratios(...heaps), { atMost: 11 }),
    figure('Scale: time per change, tenfold', '×', ratios(...rates), { atMost: 3 }),
  ];
}
