// The real server, with its database, on a load whose pace the parent process sets.

import { expose } from 'comlink';
import { createMemoryBus } from '#server/bus.ts';
import { systemClock } from '#server/clock.ts';
import { parseConfig } from '#server/config.ts';
import { openEmbedded } from '#server/database/embedded.ts';
import { consoleLog, type Log } from '#server/log.ts';
import { startServer } from '#server/server.ts';
import { LoadSource, type Pace } from './load-source.ts';
import { processEndpoint } from './process-endpoint.ts';
import type { Template } from './template.ts';

const OPENING_LIMIT_MS = 300_000;

/** A batch as the leader published it. */
export type Publication = readonly [
  timeMs: number,
  channel: string,
  sequence: number,
  prices: readonly number[],
];

const bus = createMemoryBus();
let source: LoadSource | undefined;
let publications: Publication[] = [];
let notedChannels = new Set<string>();
let changes = 0;
let errors = 0;

const log: Log = {
  ...consoleLog,
  error(...entry) {
    errors += 1;
    consoleLog.error(...entry);
  },
};

bus.subscribe(({ batches }) => {
  const nowMs = Date.now();

  for (const [channel, , sequence, prices] of batches) {
    changes += prices.length / 2;
    if (notedChannels.has(channel)) publications.push([nowMs, channel, sequence, prices]);
  }
});

const api = {
  /** Answers with the port, once every match is on the feed. */
  async start(templates: readonly Template[], size: number, dataFolder: string): Promise<number> {
    source = new LoadSource(templates, size);
    const { port } = await startServer({
      host: '127.0.0.1',
      port: 0,
      config: parseConfig({}),
      sources: [source],
      database: await openEmbedded(dataFolder),
      bus,
      siteFolder: null,
      clock: systemClock,
      log,
      sourceWaitMs: OPENING_LIMIT_MS,
    });
    return port;
  },

  setPace(pace: Pace): void {
    if (source) source.pace = pace;
  },

  /** Hands over what was noted so far, and from now on notes the batches of these channels. */
  notePublications(channels: readonly string[]): Publication[] {
    const noted = publications;
    publications = [];
    notedChannels = new Set(channels);

    return noted;
  },

  errorCount: (): number => errors,

  totals(): { changes: number; cpuSeconds: number; memoryMegabytes: number } {
    const { user, system } = process.cpuUsage();

    return { changes, cpuSeconds: (user + system) / 1e6, memoryMegabytes: process.memoryUsage.rss() / 1e6 };
  },
};

export type StageApi = typeof api;

process.on('disconnect', () => process.exit());
expose(api, processEndpoint(process));
