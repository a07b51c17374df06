import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const FILL_DEADLINE_MS = 300_000;
/** Matches start and end while the programme fills, so it is never exactly whole. */
const WHOLE_SHARE = 0.98;

export interface Size {
  readonly live: number;
  readonly prematch: number;
}

/** Runs the built command on the simulator, and calls back once its whole programme is on the feed. */
export async function withServedSite<Result>(
  size: Size,
  use: (url: string) => Promise<Result>,
  settings: object = {},
): Promise<Result> {
  const data = await mkdtemp(join(tmpdir(), 'pitchside-bench-'));
  const config = join(data, 'config.json');
  await writeFile(config, JSON.stringify(settings));
  const options = { port: 0, data, config, seed: 1, matches: size.live, prematch: size.prematch };
  const flags = Object.entries(options).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const server = spawn(process.execPath, ['dist/cli.js', 'serve', ...flags], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');

  try {
    const url = await new Promise<string>((resolve, reject) => {
      server.stdout.on('data', (text) => {
        const [found] = /http:\/\/127\.0\.0\.1:\d+/.exec(String(text)) ?? [];
        if (found) resolve(found);
      });
      void exited.then(() => reject(new Error('The server exited early.')));
    });
    await untilFilled(url, size.prematch * WHOLE_SHARE);

    return await use(url);
  } finally {
    server.kill();
    await exited;
    await rm(data, { recursive: true, force: true });
  }
}

async function untilFilled(url: string, wanted: number): Promise<void> {
  const deadlineMs = Date.now() + FILL_DEADLINE_MS;

  while (true) {
    const page = (await (await fetch(`${url}/api/feed/prematch?PageSize=1`)).json()) as {
      TotalRecords: number;
    };
    if (page.TotalRecords >= wanted) return;
    if (Date.now() > deadlineMs)
      throw new Error(`Only ${page.TotalRecords} upcoming matches were listed in time.`);

    await sleep(2000);
  }
}
