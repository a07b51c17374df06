import { until } from './child.ts';
import type { Node, Site } from './site.ts';

export interface Strike {
  /** Takes effect before its first `await`. */
  strike(): Promise<void> | void;
  /** Resolves with the proof that the fault bit, and throws without one. */
  observe(): Promise<string>;
  mend(): Promise<void> | void;
  /** A further proof, once the site is whole again. */
  confirm?(): Promise<string>;
}

export interface Fault {
  readonly name: string;
  prepare(site: Site, leader: Node, follower: Node): Strike;
}

function epochOf({ readiness }: Node): number {
  return readiness?.Node.Epoch ?? 0;
}

function takeoverBy(follower: Node): () => Promise<string> {
  const before = epochOf(follower);

  return async () => {
    await until('the follower leads', () => follower.readiness?.Node.IsLeader && epochOf(follower) > before);
    return `the other node took over, from epoch ${before} to ${epochOf(follower)}`;
  };
}

export const FAULTS: readonly Fault[] = [
  {
    name: 'Leader killed',
    prepare: (_site, leader, follower) => ({
      strike: () => leader.process.kill(),
      observe: takeoverBy(follower),
      mend: () => leader.process.start(),
    }),
  },
  {
    name: 'Redis killed',
    prepare: (site) => ({
      strike: () => site.redis.kill(),
      async observe() {
        const isCutOff = ({ readiness }: Node): boolean => readiness?.Node.IsBusReachable === false;
        await until('both nodes miss the bus', () => site.nodes.every(isCutOff));
        await until('the follower is stale', () =>
          site.nodes.some((node) => node.readiness?.IsReady === false),
        );
        return 'both nodes lost the bus, and the follower went stale';
      },
      mend: () => site.startRedis(),
      async confirm() {
        const hasSnapshot = async () => (await site.redisKeys()).some((key) => key.endsWith(':snapshot'));
        await until('the empty Redis holds a snapshot', hasSnapshot);
        return 'it needed a snapshot';
      },
    }),
  },
  {
    name: 'PostgreSQL killed',
    prepare: (site) => ({
      strike: () => site.postgres.killFamily(),
      async observe() {
        const isIdle = ({ readiness }: Node): boolean =>
          readiness?.IsReady === false && !readiness.Node.IsLeader;
        await until('both nodes answer that they are not ready', () => site.nodes.every(isIdle));
        return 'no node led or was ready';
      },
      mend: () => site.startPostgres(),
      async confirm() {
        await until('PostgreSQL has recovered', () => /not properly shut down/.test(site.postgres.output));
        return 'PostgreSQL recovered from its log';
      },
    }),
  },
  {
    name: 'Leader frozen',
    prepare: (_site, leader, follower) => ({
      strike: () => leader.process.signal('SIGSTOP'),
      observe: takeoverBy(follower),
      mend: () => leader.process.signal('SIGCONT'),
      async confirm() {
        await until('the old leader follows', () => leader.readiness?.Node.IsLeader === false);
        return 'the old one thawed into a follower';
      },
    }),
  },
];
