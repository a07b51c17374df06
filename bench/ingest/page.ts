import { proxy, wrap } from 'comlink';
import { HUB_PATH } from '#contract/hub.ts';
import { type OddView, type Patch, type QueryKey, queryKey, type WorkerApi } from '#contract/worker.ts';
import type { DecodeOnlyApi } from './decode-only-worker.ts';
import type { Contender, Plan, Report } from './plan.ts';

const STEP_DEADLINE_MS = 40_000;

const hubUrl = new URL(HUB_PATH, location.href).href;

async function timeFlood(finished: Promise<unknown>): Promise<number> {
  const startMs = performance.now();
  await Promise.all([fetch('/flood', { method: 'POST' }), finished]);

  return performance.now() - startMs;
}

async function runDecodeOnly(worker: Worker, plan: Plan): Promise<number> {
  const api = wrap<DecodeOnlyApi>(worker);
  await api.connect(hubUrl);

  const counted = api.countChanges();
  const durationMs = await timeFlood(counted);
  if ((await counted) !== plan.changes)
    throw new Error(`Decoded ${await counted} of ${plan.changes} changes.`);

  return durationMs;
}

async function runWorker(worker: Worker, plan: Plan): Promise<number> {
  const api = wrap<WorkerApi>(worker);
  const answers = new Map<QueryKey, unknown>();
  let afterPatch = (): void => {};

  const until = (step: string, condition: () => boolean): Promise<void> =>
    new Promise((resolve, reject) => {
      afterPatch = () => condition() && resolve();
      setTimeout(() => reject(new Error(`Waited too long for ${step}: ${census()}`)), STEP_DEADLINE_MS);
    });
  const census = (): string => {
    const states = Object.groupBy(answers.keys(), (key) => viewOf(key)?.availability ?? 'other');
    return Object.entries(states)
      .map(([state, keys]) => `${keys?.length} ${state}`)
      .join(', ');
  };
  const viewOf = (key: QueryKey): OddView | undefined => answers.get(key) as OddView | undefined;

  // Watching every match's markets subscribes the worker to every price.
  const marketKeys = plan.matchIds.map((matchId) => queryKey('markets', matchId, 'all'));
  const shownKeys = plan.shown.map((address) => queryKey('odd', ...address));
  const probeKeys = plan.probes.map((address) => queryKey('odd', ...address));
  const [signalKey = ''] = shownKeys;

  await api.watch([...marketKeys, ...probeKeys], []);
  const allLive = until('every channel to be live', () =>
    probeKeys.every((key) => viewOf(key)?.availability === 'open'),
  );
  await api.start(
    hubUrl,
    proxy(({ values }: Patch) => {
      for (const [key, value] of values) answers.set(key, value);
      afterPatch();
    }),
  );
  await allLive;
  await api.watch(shownKeys, probeKeys);

  const durationMs = await timeFlood(
    until('the end of the flood', () => viewOf(signalKey)?.availability === 'suspended'),
  );

  const expected = plan.expected.map(([address, price]) => [queryKey('odd', ...address), price] as const);
  answers.clear();
  const answered = until('the final prices', () => expected.every(([key]) => answers.has(key)));
  await api.watch(
    expected.map(([key]) => key),
    [],
  );
  await answered;

  const wrong = expected.filter(([key, price]) => viewOf(key)?.price !== price).length;
  if (wrong > 0) throw new Error(`${wrong} of ${expected.length} prices are wrong after the flood.`);
  return durationMs;
}

async function measure(): Promise<Report> {
  const plan = (await (await fetch('/plan')).json()) as Plan;
  const durationsMs: Record<Contender, number[]> = { 'decode-only': [], worker: [] };
  const contenders = [
    ['decode-only', '/decode-only-worker.js', runDecodeOnly],
    ['worker', plan.workerScript, runWorker],
  ] as const;

  for (let round = 0; round < plan.rounds; round += 1) {
    for (const [name, script, run] of round % 2 === 0 ? contenders : contenders.toReversed()) {
      const worker = new Worker(script, { type: 'module' });
      durationsMs[name].push(await run(worker, plan).finally(() => worker.terminate()));
    }
  }
  return { durationsMs };
}

const report = await measure().catch((error: unknown): Report => ({ error: String(error) }));
await fetch('/report', { method: 'POST', body: JSON.stringify(report) });
