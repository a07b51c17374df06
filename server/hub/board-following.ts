import { sql as raw } from 'kysely';
import type { Database } from '#server/database/database.ts';
import type { BoardFeed } from './board-feed.ts';

const CHANNEL = 'pitchside_following';
const ANNOUNCE_EVERY_MS = 1000;
/** A node that dies takes nothing back. */
const BELIEVED_FOR_MS = 5000;

export interface Following {
  isFollowed(name: string): boolean;
  onFollow(name: string, listener: () => void): void;
  stop(): void;
}

/** Tells the leader which boards are followed on other nodes, if there are any. Only a board with a listener counts. */
export async function shareFollowing(feed: BoardFeed, database: Database | null): Promise<Following> {
  const listeners = new Map<string, () => void>();
  const followedUntilMs = new Map<string, number>();
  const isFollowed = (name: string): boolean =>
    feed.isFollowed(name) || performance.now() < (followedUntilMs.get(name) ?? 0);

  function announce(): void {
    const names = [...listeners.keys()].filter((name) => feed.isFollowed(name));
    if (!database || names.length === 0) return;

    // The next one makes up for a failure.
    raw`select pg_notify(${CHANNEL}, ${names.join(' ')})`.execute(database.sql).catch(() => {});
  }

  await database?.listen(CHANNEL, (names) => {
    for (const name of names.split(' ')) {
      const isNews = !isFollowed(name);
      followedUntilMs.set(name, performance.now() + BELIEVED_FOR_MS);
      if (isNews) listeners.get(name)?.();
    }
  });
  const timer = database ? setInterval(announce, ANNOUNCE_EVERY_MS).unref() : undefined;

  return {
    isFollowed,
    onFollow(name, listener) {
      listeners.set(name, listener);
      feed.onFollow(name, () => {
        // A client that joins and leaves without end must not cause a query each time.
        if (performance.now() >= (followedUntilMs.get(name) ?? 0)) announce();
        listener();
      });
    },
    stop: () => clearInterval(timer),
  };
}
