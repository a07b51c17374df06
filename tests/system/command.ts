import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';
import { createPostgresDatabase, type Engine } from '#tests/support/postgres.ts';
import { makeDataFolder, removeFolder } from '#tests/support/test-server-database.ts';

export interface Storage {
  readonly folder: string;
  readonly databaseUrl: string;
  readonly environment?: Readonly<Record<string, string>>;
}

export async function makeStorage(engine: Engine = 'embedded'): Promise<Storage> {
  const folder = await makeDataFolder();
  const postgres = engine === 'postgres' ? await createPostgresDatabase() : null;
  onTestFinished(async () => void (await Promise.all([removeFolder(folder), postgres?.drop()])));

  return { folder, databaseUrl: postgres?.url ?? '' };
}

/** The built `pitchside serve` as a child process, which ends with the test at the latest. Later flags win. */
export function spawnServe({ folder, databaseUrl, environment }: Storage, ...flags: string[]) {
  const child = spawn(process.execPath, ['dist/cli.js', 'serve', '--port', '0', '--data', folder, ...flags], {
    env: { ...process.env, DATABASE_URL: databaseUrl, REDIS_URL: '', ...environment },
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (text) => (output.stdout += text));
  child.stderr.on('data', (text) => (output.stderr += text));
  const ended = once(child, 'close').then(() => ({ exitCode: child.exitCode, stderr: output.stderr }));

  function kill(signal: NodeJS.Signals): typeof ended {
    child.kill(signal);
    return ended;
  }
  onTestFinished(async () => void (await kill('SIGKILL')));

  async function address(): Promise<string> {
    await expect.poll(() => output.stdout || output.stderr).toContain('Pitchside is running at');

    return /http:\S+/.exec(output.stdout)?.[0] ?? '';
  }

  return { ended, kill, address, output };
}
