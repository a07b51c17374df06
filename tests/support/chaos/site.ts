import { execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { sql as raw } from 'kysely';
import { openPool, type Pool } from '#server/cluster/pool.ts';
import { connectRedis } from '#server/cluster/redis.ts';
import { Child, freePorts, until } from './child.ts';

const DEBIAN_POSTGRES = '/usr/lib/postgresql';
const NOBODY = { uid: 65_534, gid: 65_534 };
const PROBE_EVERY_MS = 250;
const PROBE_DEADLINE_MS = 4000;

export interface Readiness {
  readonly IsReady: boolean;
  readonly Node: { readonly IsLeader: boolean; readonly Epoch: number; readonly IsBusReachable: boolean };
}

export interface Node {
  readonly url: string;
  readonly process: Child;
  /** Null while it does not answer. */
  readiness: Readiness | null;
}

/** Debian keeps them off the `PATH`. */
function postgresProgram(name: string): string {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  const paths = versions
    .sort((a, b) => Number(b) - Number(a))
    .map((v) => join(DEBIAN_POSTGRES, v, 'bin', name));

  return paths.find((path) => existsSync(path)) ?? name;
}

export function missingPrograms(): string[] {
  return [postgresProgram('initdb'), 'redis-server'].filter((program) => {
    try {
      return !execFileSync(program, ['--version']);
    } catch {
      return true;
    }
  });
}

/** Two built servers, with a PostgreSQL and a Redis of their own, all on loopback; and a balancer's view of them. */
export class Site {
  readonly postgres: Child;
  readonly redis: Child;
  readonly nodes: readonly Node[];
  readonly database: Pool;
  readonly #redisUrl: string;
  readonly #folder = mkdtempSync(join(tmpdir(), 'pitchside-chaos-'));
  /** PostgreSQL refuses to run as root. */
  readonly #owner = { cwd: '/', ...(process.getuid?.() === 0 && NOBODY) };
  #isOpen = true;
  #turn = 0;

  static async create(matches: number): Promise<Site> {
    return new Site(await freePorts(4), matches);
  }

  private constructor([postgresPort, redisPort, ...nodePorts]: number[], matches: number) {
    const url = `postgres://postgres@127.0.0.1:${postgresPort}/postgres`;
    const feed = ['--seed', '1', '--matches', String(matches), '--prematch', String(2 * matches)];

    this.#redisUrl = `redis://127.0.0.1:${redisPort}`;
    this.database = openPool({ url, name: 'chaos', idleTransactionMs: 0, check() {} });
    this.postgres = new Child(
      postgresProgram('postgres'),
      ['-D', join(this.#folder, 'data'), '-p', String(postgresPort), '-h', '127.0.0.1', '-k', ''],
      this.#owner,
    );
    this.redis = new Child('redis-server', [
      ...['--bind', '127.0.0.1', '--port', String(redisPort), '--save', '', '--dir', this.#folder],
    ]);
    this.nodes = nodePorts.map((port) => ({
      url: `http://127.0.0.1:${port}`,
      readiness: null,
      process: new Child(process.execPath, ['dist/cli.js', 'serve', '--port', String(port), ...feed], {
        env: { PATH: process.env.PATH, DATABASE_URL: url, REDIS_URL: this.#redisUrl },
      }),
    }));
  }

  get leader(): Node | undefined {
    return this.nodes.find(({ readiness }) => readiness?.Node.IsLeader);
  }

  /** Both are ready, exactly one leads, and they hold the same epoch. */
  get isWhole(): boolean {
    const [one, other] = this.nodes.map(({ readiness }) => (readiness?.IsReady ? readiness.Node : null));

    return !!one && !!other && one.IsLeader !== other.IsLeader && one.Epoch === other.Epoch;
  }

  /** The ready nodes in turn; failing those, any. */
  pick(): string {
    const ready = this.nodes.filter(({ readiness }) => readiness?.IsReady);
    const choice = ready.length > 0 ? ready : this.nodes;

    return choice[this.#turn++ % choice.length]?.url ?? '';
  }

  async start(): Promise<void> {
    const { uid, gid } = this.#owner;
    if (uid && gid) chownSync(this.#folder, uid, gid);
    const flags = ['-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'];
    execFileSync(postgresProgram('initdb'), ['-D', join(this.#folder, 'data'), ...flags], this.#owner);

    await Promise.all([this.startPostgres(), this.startRedis()]);
    for (const node of this.nodes) {
      node.process.start();
      void this.#keepProbing(node);
    }
    await until('both nodes are ready', () => this.isWhole);
  }

  /** After a kill it refuses to start until the last of its old processes has gone. */
  startPostgres(): Promise<void> {
    return until('PostgreSQL answers', () => {
      if (!this.postgres.isRunning) this.postgres.start();
      return raw`select 1`.execute(this.database.sql);
    });
  }

  startRedis(): Promise<void> {
    this.redis.start();
    return until('Redis answers', () => this.redisKeys());
  }

  async redisKeys(): Promise<string[]> {
    const redis = await connectRedis(this.#redisUrl);

    return redis.keys('*').finally(() => redis.disconnect());
  }

  /** Safe in a process's last moment: every signal is sent before the first `await`. */
  async close(): Promise<void> {
    this.#isOpen = false;
    const others = [this.redis, ...this.nodes.map((node) => node.process)];

    await Promise.all([this.postgres.kill('SIGQUIT'), ...others.map((child) => child.kill())]);
    await this.database.close();
    rmSync(this.#folder, { recursive: true, force: true });
  }

  async #keepProbing(node: Node): Promise<void> {
    while (this.#isOpen) {
      node.readiness = await fetch(`${node.url}/readyz`, { signal: AbortSignal.timeout(PROBE_DEADLINE_MS) })
        .then((response) => response.json() as Promise<Readiness>)
        .catch(() => null);
      await delay(PROBE_EVERY_MS);
    }
  }
}
