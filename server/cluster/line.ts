import pg from 'pg';
import { databaseOutage } from '#server/outage.ts';

const PING_EVERY_MS = 500;
/** Counted in ticks, which do not pass while it is this process that stands still. */
const UNANSWERED_TICKS = 8;
const CONNECT_TIMEOUT_MS = 4000;

export class Unanswered extends Error {}

/** A connection of its own, for locks or notifications, which notices when the server is gone or frozen. */
export class Line {
  readonly #client: pg.Client;
  readonly #ending = new AbortController();
  #timer: NodeJS.Timeout | undefined;
  #ticksSincePing: number | null = null;
  #aliveAtMs = performance.now();

  private constructor(client: pg.Client) {
    this.#client = client;
    client.on('error', (error) => this.cut(error));
  }

  static async open(url: string, name: string): Promise<Line> {
    const client = new pg.Client({
      connectionString: url,
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
      application_name: `pitchside ${name}`,
    });
    const line = new Line(client);

    await client.connect();
    line.#timer = setInterval(() => line.#tick(), PING_EVERY_MS);
    return line;
  }

  /** Aborts, with the cause, when the connection is over. */
  get signal(): AbortSignal {
    return this.#ending.signal;
  }

  /** How long ago the last ping that got an answer was sent. */
  get silenceMs(): number {
    return performance.now() - this.#aliveAtMs;
  }

  async query<Row extends object>(text: string, values: readonly unknown[] = []): Promise<Row[]> {
    try {
      return (await this.#client.query<Row>(text, [...values])).rows;
    } catch (error) {
      throw this.signal.aborted || endsConnection(error) ? databaseOutage(error) : error;
    }
  }

  onNotification(listener: (channel: string, payload: string) => void): void {
    this.#client.on('notification', ({ channel, payload = '' }) => listener(channel, payload));
  }

  cut(cause: Error): void {
    clearInterval(this.#timer);
    this.#ending.abort(cause);
    this.#client.connection.stream.destroy();
  }

  /** Resolves once the server has let go of the line's locks, or has had a moment to. */
  async close(): Promise<void> {
    if (this.signal.aborted) return;

    clearInterval(this.#timer);
    this.#ending.abort(new Error('The server is stopping.'));
    const patience = setTimeout(() => this.#client.connection.stream.destroy(), PING_EVERY_MS);
    await this.#client.end().finally(() => clearTimeout(patience));
  }

  #tick(): void {
    if (this.#ticksSincePing !== null) {
      this.#ticksSincePing += 1;
      if (this.#ticksSincePing >= UNANSWERED_TICKS) this.cut(new Unanswered('it does not answer'));
      return;
    }

    const sentAtMs = performance.now();
    this.#ticksSincePing = 0;
    this.#client.query('select 1').then(
      () => {
        this.#ticksSincePing = null;
        this.#aliveAtMs = sentAtMs;
      },
      (error: Error) => this.cut(error),
    );
  }
}

/** The server's codes for a broken connection, a shutdown, an eviction and a transaction left idle. */
export function endsConnection(error: unknown): boolean {
  return error instanceof pg.DatabaseError && /^(08|57P|25P03)/.test(error.code ?? '');
}
