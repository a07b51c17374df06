import { execFile } from 'node:child_process';
import { readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { sql as raw } from 'kysely';
import { expect, test } from 'vitest';
import { openEmbedded } from '#server/database/embedded.ts';
import { ApiClient } from '#tests/support/api-client.ts';
import { ENGINES } from '#tests/support/postgres.ts';
import { METRICS_TOKEN, SECRET, SITE_URL } from '#tests/support/production.ts';
import { makeStorage, type Storage, spawnServe } from './command.ts';

const SMALL = ['--matches', '2', '--prematch', '0'];
const CARD = '4242424242424242';

function run({ folder, databaseUrl }: Storage, ...args: string[]) {
  const env = { ...process.env, DATABASE_URL: databaseUrl };

  return new Promise<{ status: unknown; stdout: string; stderr: string }>((resolve) =>
    execFile(process.execPath, ['dist/cli.js', ...args, '--data', folder], { env }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    ),
  );
}

test('--production refuses to start, in one line that lists what is missing', async () => {
  const { exitCode, stderr } = await spawnServe(await makeStorage(), '--production').ended;

  expect(exitCode).toBe(1);
  expect(stderr).toMatch(/^pitchside: Production mode needs: PITCHSIDE_SECRET.*METRICS_TOKEN.*siteUrl.*\n$/);
});

test.each(ENGINES)(
  'an operator on the %s database: staff, logs, a stop, a backup and an audit',
  async (engine) => {
    const storage = await makeStorage(engine);
    const inFolder = (name: string) => join(storage.folder, name);
    const settings = { siteUrl: SITE_URL, stop: { noticeMs: 0 }, payments: { provider: 'sandbox' } };
    await writeFile(inFolder('config.json'), JSON.stringify(settings));
    await writeFile(inFolder('secret'), `${SECRET}\n`);

    const makeStaff = async () => {
      const { stdout, stderr } = await run(storage, 'user', 'boss@example.com', '--create', '--staff', 'yes');
      expect(stderr).toBe('');
      return /shown only now: (\S+)/.exec(stdout)?.[1] ?? '';
    };
    // Only PostgreSQL takes a command beside a running server.
    const earlyPassword = engine === 'embedded' ? await makeStaff() : null;

    const environment = { PITCHSIDE_SECRET_FILE: inFolder('secret'), PITCHSIDE_METRICS_TOKEN: METRICS_TOKEN };
    const flags = ['--production', '--config', inFolder('config.json'), ...SMALL];
    const server = spawnServe({ ...storage, environment }, ...flags);
    const boss = new ApiClient(await server.address());
    const Password = earlyPassword ?? (await makeStaff());
    expect((await run(storage, 'audit')).status).toBe(engine === 'embedded' ? 1 : 0);

    expect(await boss.call('POST /api/auth/login', { UserName: 'boss@example.com', Password })).toMatchObject(
      {
        IsStaff: true,
      },
    );
    const balance = await fetch(`${boss.url}/api/user/balance?token=in-the-query`, {
      headers: { cookie: boss.cookie },
    });
    await fetch(`${boss.url}/reset/in-the-path`);
    await fetch(`${boss.url}/metrics`, { headers: { authorization: `Bearer ${METRICS_TOKEN}` } });
    await boss.attempt('POST /api/deposit/create', { CardNumber: CARD });
    expect(await server.kill('SIGTERM')).toEqual({ exitCode: 0, stderr: '' });

    const { stdout: log } = server.output;
    const entries = log
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(entries.find(({ requestId }) => requestId === balance.headers.get('x-request-id'))).toMatchObject({
      route: '/api/user/balance',
      status: 200,
      userId: 1,
    });
    expect(entries).toContainEqual(
      expect.objectContaining({ level: 'warn', message: 'Stand-ins are switched on: the payment sandbox.' }),
    );
    for (const secret of [
      Password,
      boss.cookie.split('=')[1],
      'in-the-',
      CARD,
      SECRET,
      METRICS_TOKEN,
      'postgres:',
    ])
      expect(log).not.toContain(secret);

    const file = inFolder('backup.gz');
    expect((await run(storage, 'backup', file)).stdout).toMatch(/^Backed up \d+ rows/);
    expect((await stat(file)).mode & 0o077).toBe(0);
    expect((await run(storage, 'backup', file)).stderr).toContain('exists already');
    expect((await run(storage, 'backup', inFolder('no/such/folder'))).stderr).toMatch(
      /^pitchside: Cannot back up.*\n$/,
    );
    expect((await readdir(storage.folder)).join()).not.toContain('partial');

    const copy = await makeStorage('embedded');
    await writeFile(inFolder('cut.gz'), (await readFile(file)).subarray(0, -30));
    expect(await run(copy, 'restore', inFolder('cut.gz'))).toMatchObject({
      status: 1,
      stderr: 'pitchside: The backup is cut short.\n',
    });
    expect((await run(copy, 'restore', file)).stdout).toMatch(/^Restored \d+ rows/);
    expect((await run(copy, 'audit')).stdout).toMatch(/The ledger balances\.\n$/);

    const database = await openEmbedded(copy.folder);
    await raw`insert into accounts (owner_id, kind, currency, balance) values (1, 'cash', 'USD', 500)`.execute(
      database.sql,
    );
    await database.close();
    expect(await run(copy, 'audit')).toMatchObject({
      status: 1,
      stderr:
        "pitchside: The ledger does not balance. Each player's balances equal their entries, but not for users 1.\n",
    });
  },
);
