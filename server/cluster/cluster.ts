import type { Sql } from '#server/database/database.ts';
import { raiseEpoch } from '#server/leader/store.ts';
import type { MailShelf } from '#server/mail/outbox.ts';

/** One node's time as the leader. */
export interface Term {
  readonly epoch: number;
  /** For all that only the leader does. Once another term has begun, every statement on it fails. */
  readonly sql: Sql;
  /** Aborts when the term is lost or given up. */
  readonly signal: AbortSignal;
  /** Waits until the lock is known to have been ours a moment ago, or the term is over. */
  confirm(): Promise<void>;
  /** Aborts the signal. The holder then stops its work, and calls `release`. */
  resign(reason: string): void;
  release(): Promise<void>;
}

/** How a server stands among the others on its database. */
export interface Cluster {
  /** Whether there may be other nodes. */
  readonly isShared: boolean;
  readonly isDatabaseReachable: boolean;
  readonly leaseMs: number;
  /** Where the demo's outbox keeps its mail, if not in memory. */
  readonly mailShelf?: MailShelf | undefined;
  /** Null while another node leads. The first call also ends this node's turn at preparing the database. */
  stand(nowMs: number): Promise<Term | null>;
  /** The listener is called when notifications flow again. Those sent meanwhile are lost. */
  onReconnect(listener: () => void): void;
}

/** For a database that nobody else can open. */
export function soleNode(sql: Sql): Cluster {
  return {
    isShared: false,
    isDatabaseReachable: true,
    leaseMs: 0,
    onReconnect() {},
    async stand(nowMs) {
      const { epoch } = await raiseEpoch(sql, nowMs).executeTakeFirstOrThrow();
      const ending = new AbortController();

      return {
        epoch,
        sql,
        signal: ending.signal,
        async confirm() {},
        resign: (reason) => ending.abort(reason),
        async release() {},
      };
    },
  };
}
