import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import staticFiles from '@fastify/static';
import Fastify from 'fastify';
import { WebSocketServer } from 'ws';
import { type Figure, figure } from '../figure.ts';
import { FloodConnection } from './flood-hub.ts';
import type { Plan, Report } from './plan.ts';
import { createWorkload } from './workload.ts';

const ASSETS = resolve('dist/site/assets');
const ROUND_DEADLINE_MS = 60_000;

export interface BrowserSetup {
  readonly bundleFolder: string;
  readonly chromium: string;
  readonly chromiumFlags: readonly string[];
}

/** Price changes a second through SignalR into the production worker, beside a worker that only decodes them. */
export async function benchIngest(setup: BrowserSetup, rounds: number): Promise<Figure[]> {
  const workload = createWorkload();
  const { matchIds, changes, probes, shown, expected } = workload;
  const workerFile = (await readdir(ASSETS)).find((name) => /^worker-.*\.js$/.test(name));
  const plan: Plan = { workerScript: `/${workerFile}`, rounds, matchIds, changes, probes, shown, expected };

  const app = Fastify({ forceCloseConnections: true });
  const sockets = new WebSocketServer({ server: app.server });
  let latest: FloodConnection | undefined;
  sockets.on('connection', (socket, request) => {
    latest = new FloodConnection(socket, request.socket, workload);
  });

  await app.register(staticFiles, { root: [setup.bundleFolder, ASSETS] });
  app.get('/', (_request, reply) =>
    reply.type('text/html').send('<script type="module" src="/page.js"></script>'),
  );
  app.get('/plan', async () => plan);
  app.post('/flood', async () => {
    await latest?.flood();
    return {};
  });
  const reported = new Promise<Report>((resolve) => {
    app.post<{ Body: string }>('/report', async ({ body }) => resolve(JSON.parse(body) as Report));
    setTimeout(() => resolve({ error: 'The page did not finish.' }), rounds * ROUND_DEADLINE_MS).unref();
  });

  const report = await whileOpen(setup, await app.listen({ host: '127.0.0.1', port: 0 }), reported);
  for (const socket of sockets.clients) socket.terminate();
  await app.close();
  if ('error' in report) throw new Error(report.error);

  const { worker, 'decode-only': decodeOnly } = report.durationsMs;
  const rate = (durationMs: number): number => changes / durationMs / 1000;
  const shares = worker.map((durationMs, round) => (100 * (decodeOnly[round] ?? Number.NaN)) / durationMs);

  return [
    figure('Ingest: SignalR, decode only', 'M changes/s', decodeOnly.map(rate)),
    figure('Ingest: SignalR, fold, queries and Dexie', 'M changes/s', worker.map(rate), { atLeast: 1 }),
    figure('Ingest: share of decode-only', '%', shares, { atLeast: 35 }),
  ];
}

/** No inspector is attached, because one copies every WebSocket frame and halves the throughput. */
async function whileOpen<Result>(setup: BrowserSetup, url: string, done: Promise<Result>): Promise<Result> {
  const profile = await mkdtemp(join(tmpdir(), 'pitchside-bench-'));
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  // Headless Chromium stays open only while it offers a debugging pipe. Nothing is sent on it.
  const flags = [
    '--headless',
    '--remote-debugging-pipe',
    `--user-data-dir=${profile}`,
    ...setup.chromiumFlags,
    ...asRoot,
  ];
  const browser = spawn(setup.chromium, [...flags, url], {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'],
  });
  const exited = once(browser, 'exit');

  try {
    return await Promise.race([done, exited.then(() => Promise.reject(new Error('Chromium exited early.')))]);
  } finally {
    browser.kill();
    await exited;
    await rm(profile, { recursive: true, force: true, maxRetries: 10 });
  }
}
