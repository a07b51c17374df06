import { HEARTBEAT_INTERVAL_MS } from '#contract/hub.ts';
import type { Clock } from '#server/clock.ts';
import type { Replica } from '#server/replica.ts';
import { BoardFeed } from './board-feed.ts';
import { ChannelFeed } from './channel-feed.ts';
import { Connection, type ConnectionHost } from './connection.ts';
import { MAX_CONNECTIONS } from './limits.ts';
import type { Transport } from './outbox.ts';
import type { UserChannels } from './user-channels.ts';

/** Every connection. It has no timers of its own: its owner calls `flush` each tick and `beat` each second. */
export class Hub {
  readonly clock: Pick<Clock, 'now'>;
  readonly boards = new BoardFeed();
  readonly #connections = new Set<Connection>();
  readonly #host: ConnectionHost;
  readonly #users: UserChannels | undefined;
  #isStopped = false;

  constructor(replica: Replica, clock: Pick<Clock, 'now'>, users?: UserChannels) {
    this.clock = clock;
    this.#users = users;
    this.#host = {
      feed: new ChannelFeed(replica),
      boards: this.boards,
      clock,
      // A client trusts a heartbeat for some seconds, and the replica's age would add to those.
      isFeedFresh: () => replica.ageMs <= HEARTBEAT_INTERVAL_MS,
      identify: (connection, hubKey) => users?.identify(connection.outbox, hubKey),
      forget: (connection) => {
        this.#connections.delete(connection);
        users?.identify(connection.outbox, null);
      },
    };
  }

  get size(): number {
    return this.#connections.size;
  }

  get isFull(): boolean {
    return this.#connections.size >= MAX_CONNECTIONS;
  }

  get isAccepting(): boolean {
    return !this.#isStopped && !this.isFull;
  }

  connect(transport: Transport): Connection {
    const connection = new Connection(transport, this.#host);
    this.#connections.add(connection);

    return connection;
  }

  flush(): void {
    for (const connection of this.#connections) connection.outbox.flush();
  }

  beat(): void {
    for (const connection of this.#connections) connection.beat();
    this.#users?.retryFailed();
  }

  /** Tells every client to reconnect, and takes no more. */
  stop(): void {
    this.#isStopped = true;
    this.closeAll('The server is stopping.');
  }

  closeAll(reason: string): void {
    for (const connection of this.#connections) connection.close(reason);
  }
}
