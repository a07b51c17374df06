import { sql as raw } from 'kysely';
import type { Clock } from '#server/clock.ts';
import type { Database, Sql } from '#server/database/database.ts';
import type { DueWork } from '#server/due-work.ts';
import { Ledger } from '#server/ledger/ledger.ts';

const WAKE_CHANNEL = 'pitchside_wake';
/** However busy a follower is, it wakes a duty no more often. */
const RELAY_EVERY_MS = 25;

/** The leader's way to the database, which fails once it is deposed. A duty must use no other. */
export interface Office {
  readonly sql: Sql;
  readonly ledger: Ledger;
}

type Duty = Pick<DueWork, 'stop'> & Partial<DueWork>;
type StartDuty = (office: Office) => Duty | Promise<Duty>;

/** The background work that only the leader does. */
export class Duties {
  readonly #clock: Clock;
  readonly #starts = new Map<string, StartDuty>();
  readonly #running = new Map<string, Duty>();
  readonly #unrelayed = new Set<string>();
  #relayThrough: Sql | undefined;
  #isRelaying = false;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** `start` is called for each term of this node. The result wakes the duty, on whichever node it runs. */
  add(name: string, start: StartDuty): () => void {
    if (this.#starts.has(name)) throw new Error(`Two duties are named ${name}.`);
    this.#starts.set(name, start);

    return () => {
      const duty = this.#running.get(name);
      if (duty) duty.wake?.();
      else void this.#relay(name);
    };
  }

  /** Lets wake-ups cross between nodes. */
  async share(database: Database): Promise<void> {
    this.#relayThrough = database.sql;
    await database.listen(WAKE_CHANNEL, (names) => {
      for (const name of names.split('\n')) this.#running.get(name)?.wake?.();
    });
  }

  wakeAll(): void {
    for (const duty of this.#running.values()) duty.wake?.();
  }

  async start(sql: Sql): Promise<void> {
    const office = { sql, ledger: new Ledger(sql, this.#clock) };

    for (const [name, start] of this.#starts) this.#running.set(name, await start(office));
  }

  async stop(): Promise<void> {
    const running = [...this.#running.values()];
    this.#running.clear();

    await Promise.all(running.map((duty) => duty.stop()));
  }

  async #relay(name: string): Promise<void> {
    const sql = this.#relayThrough;
    if (!sql) return;

    this.#unrelayed.add(name);
    if (this.#isRelaying) return;

    this.#isRelaying = true;
    while (this.#unrelayed.size > 0) {
      const names = [...this.#unrelayed].join('\n');
      this.#unrelayed.clear();
      // A wake-up only saves time: what is due is in the database, where its duty finds it.
      await raw`select pg_notify(${WAKE_CHANNEL}, ${names})`.execute(sql).catch(() => {});
      await this.#clock.sleep(RELAY_EVERY_MS, new AbortController().signal);
    }
    this.#isRelaying = false;
  }
}
