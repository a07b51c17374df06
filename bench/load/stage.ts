import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { type Remote, wrap } from 'comlink';
import { HUB_PATH } from '#contract/hub.ts';
import { makeDataFolder, removeFolder } from '#tests/support/test-server-database.ts';
import { processEndpoint } from './process-endpoint.ts';
import type { StageApi } from './stage-process.ts';
import { copiesOf, type Template } from './template.ts';

/** Where a benchmark gets its feed. Only our own stage can be steered. */
export interface Venue {
  readonly hubUrl: string;
  readonly stage?: Remote<StageApi>;
}

export async function withStage<Result>(
  bundleFolder: string,
  templates: readonly Template[],
  use: (venue: Required<Venue>) => Promise<Result>,
): Promise<Result> {
  const data = await makeDataFolder();
  const child = fork(join(bundleFolder, 'stage-process.mjs'), { serialization: 'advanced' });
  const exited = once(child, 'exit');
  const stage = wrap<StageApi>(processEndpoint(child));

  async function run(): Promise<Result> {
    const port = await stage.start(templates, copiesOf(templates), data);
    const result = await use({ hubUrl: `http://127.0.0.1:${port}${HUB_PATH}`, stage });
    if ((await stage.errorCount()) > 0) throw new Error('The server logged errors, so the figures are void.');

    return result;
  }

  try {
    return await Promise.race([
      run(),
      exited.then(() => Promise.reject(new Error('The server exited early.'))),
    ]);
  } finally {
    child.kill();
    await exited;
    await removeFolder(data);
  }
}
