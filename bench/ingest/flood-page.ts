import { readdir } from 'node:fs/promises';
import { resolve } from 'node:path';
import staticFiles from '@fastify/static';
import Fastify from 'fastify';
import { WebSocketServer } from 'ws';
import { type BrowserSetup, withTab } from '../browser/browser.ts';
import { DESKTOP } from '../browser/tab.ts';
import { FloodConnection } from './flood-hub.ts';
import type { Contender, IngestPage } from './plan.ts';
import type { Flood, Workload } from './workload.ts';

const ASSETS = resolve('dist/site/assets');

declare const window: IngestPage;

export interface Ingested {
  readonly millionsPerSecond: number;
  readonly heapMegabytes: number;
}

/** Floods one contender in a new browser, and checks what it made of the flood. */
export async function floodOnce(
  setup: BrowserSetup,
  contender: Contender,
  workload: Workload,
  flood: Flood,
): Promise<Ingested> {
  const { frames, lastMessage, ...plan } = flood;
  const workerScript = `/${(await readdir(ASSETS)).find((name) => /^worker-.*\.js$/.test(name))}`;

  const app = Fastify({ forceCloseConnections: true });
  const sockets = new WebSocketServer({ server: app.server });
  let connection: FloodConnection | undefined;
  sockets.on('connection', (socket, request) => {
    connection = new FloodConnection(socket, request.socket, workload);
  });
  await app.register(staticFiles, { root: [setup.bundleFolder, ASSETS] });
  app.get('/', (_request, reply) =>
    reply.type('text/html').send('<script type="module" src="/page.js"></script>'),
  );
  const url = await app.listen({ host: '127.0.0.1', port: 0 });

  try {
    return await withTab(setup, DESKTOP, async (tab) => {
      await tab.go(url);
      await tab.until('the page', () => 'createRun' in window);
      await tab.run(
        (...given: Parameters<IngestPage['createRun']>) => {
          window.run = window.createRun(...given);
          return window.run.prepare();
        },
        contender,
        { ...plan, workerScript },
      );

      const startMs = performance.now();
      await Promise.all([tab.run(() => window.run.finish()), connection?.flood(flood)]);
      const millionsPerSecond = plan.changes / (performance.now() - startMs) / 1000;

      await tab.run(() => window.run.check());
      if (contender === 'pitchside') await tab.until('prices to be stored', hasStoredRows);
      return {
        millionsPerSecond,
        heapMegabytes: await tab.heapMegabytes('collected', Number(contender !== 'baseline')),
      };
    });
  } finally {
    for (const socket of sockets.clients) socket.terminate();
    await app.close();
  }
}

/** In the page. An empty database takes far less than this. */
async function hasStoredRows(): Promise<boolean> {
  return ((await navigator.storage.estimate()).usage ?? 0) > 50_000;
}
