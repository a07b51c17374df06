import { randomUUID } from 'node:crypto';
import { sql as raw } from 'kysely';
import { boardChannel, boardOf } from '#contract/boards.ts';
import type { Cluster } from '#server/cluster/cluster.ts';
import type { Database, Sql } from '#server/database/database.ts';
import type { Log } from '#server/log.ts';
import type { BoardFeed } from './board-feed.ts';
import { shareFollowing } from './board-following.ts';

const CHANNEL = 'pitchside_boards';
/** A notification may have 8,000 bytes, and a character at most four. */
const PART_PATTERN = /.{1,1900}/gsu;
const MAX_STATE_LENGTH = 64 * 1024;

export interface Boards {
  /** `state` must survive JSON. Subscribers may skip a state that is soon replaced. */
  publish(name: string, state: unknown): void;
  /** By anybody, on any node. */
  isFollowed(name: string): boolean;
  /** Replaces the board's listener, which hears when it gains its first follower on some node. */
  onFollow(name: string, listener: () => void): void;
}

export interface SharedBoards extends Boards {
  /** For a leader's term: what it publishes is fenced like its writes, and is not repeated afterwards. */
  publishThrough(sql: Sql): { stop(): Promise<void> };
  stop(): Promise<void>;
}

/**
 * Shows what is published on this node's hub at once, and on the others' through the database's notifications.
 * A node that starts, or has been cut off, asks the others to repeat theirs.
 */
export async function shareBoards(
  feed: BoardFeed,
  database: Database,
  log: Log,
  cluster: Pick<Cluster, 'isShared' | 'onReconnect'> = { isShared: false, onReconnect() {} },
): Promise<SharedBoards> {
  const following = await shareFollowing(feed, cluster.isShared ? database : null);
  const node = randomUUID();
  const own = new Map<string, string>();
  const unsent = new Set<string>();
  let sending = Promise.resolve();
  let isStopped = false;
  let received = '';
  let publisher = database.sql;

  /** One statement's notifications arrive together and in order. Equal ones are merged, hence the count. */
  async function notify(sql: Sql, text: string): Promise<void> {
    const parts = text.match(PART_PATTERN) ?? [];
    const calls = parts.map(
      (part, index) => raw`pg_notify(${CHANNEL}, ${`${node} ${parts.length - index} ${part}`})`,
    );

    await raw`select ${raw.join(calls)}`.execute(sql);
  }

  function share(name: string): void {
    if (unsent.has(name) || isStopped) return;

    unsent.add(name);
    sending = sending
      .then(() => {
        unsent.delete(name);
        return own.has(name) ? notify(publisher, `${name} ${own.get(name)}`) : undefined;
      })
      .catch((error: unknown) => log.error(`Cannot share the board ${name}.`, error));
  }

  await database.listen(CHANNEL, (payload) => {
    const [, sender, left, part] = /^(\S+) (\d+) (.*)$/s.exec(payload) ?? [];
    if (sender === node || isStopped) return;

    received += part;
    if (left !== '1') return;

    const [, name, json] = /^(\S+) (.*)$/s.exec(received) ?? [];
    received = '';
    if (name && json) {
      own.delete(name);
      feed.show(name, JSON.parse(json));
    } else for (const each of own.keys()) share(each);
  });
  await notify(database.sql, '?');

  cluster.onReconnect(() => {
    received = '';
    for (const name of own.keys()) share(name);
    notify(database.sql, '?').catch((error: unknown) => log.error('Cannot ask for the boards.', error));
  });

  return {
    publish(name, state) {
      const json = JSON.stringify(state);
      if (!boardOf(boardChannel(name))) throw new RangeError(`"${name}" cannot name a board.`);
      if (json.length > MAX_STATE_LENGTH) throw new RangeError(`The board ${name} is too large.`);
      if (own.get(name) === json) return;

      own.set(name, json);
      feed.show(name, state);
      share(name);
    },
    isFollowed: following.isFollowed,
    onFollow: following.onFollow,
    publishThrough(sql) {
      publisher = sql;
      own.clear();

      return {
        stop() {
          own.clear();
          return sending;
        },
      };
    },
    stop() {
      isStopped = true;
      following.stop();
      return sending;
    },
  };
}
