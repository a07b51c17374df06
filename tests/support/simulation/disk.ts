import type { FeedDatabase } from '#worker/storage/database.ts';
import type { Thread } from './timeline.ts';
import type { World } from './world.ts';

type Key = string | number;
type Row = Record<string, unknown>;

const KEYS = { matches: 'id', channels: 'name', log: 'id' } as const;
type TableName = keyof typeof KEYS;

/**
 * The storage that a device's tabs share, behind as much of Dexie's interface as the worker uses. IndexedDB has a
 * clock and threads of its own, so the real one is left to the storage tests and the browser.
 */
export class Disk {
  state: 'sound' | 'denied' | 'full' = 'sound';
  delayMs = 5;
  wasCorrupted = false;
  readonly #world: World;
  /** Rows are kept as text, so that each read is a copy. */
  readonly #tables = {
    matches: new Map<Key, string>(),
    channels: new Map<Key, string>(),
    log: new Map<Key, string>(),
  };
  readonly #corrupt = new Set<string>();
  #lastLogId = 0;
  #lastWriter: object | undefined;

  constructor(world: World) {
    this.#world = world;
  }

  corrupt(): void {
    const { chance } = this.#world;
    const name = chance.pick(Object.keys(KEYS) as TableName[]);
    const entry = chance.pick([...this.#tables[name]]);
    if (!entry) return;

    const row = JSON.parse(entry[1]);
    chance.damage(row, KEYS[name]);
    this.#tables[name].set(entry[0], JSON.stringify(row));
    this.#corrupt.add(JSON.stringify(row));
    this.wasCorrupted = true;
    this.#world.trace(`corrupt: ${JSON.stringify(row)}`);
  }

  open(worker: Thread, tab: object): FeedDatabase {
    let isInTransaction = false;

    // A transaction's requests take no time, so no other thread can come between them.
    const request = async <Result>(isWrite: boolean, work: () => Result): Promise<Result> => {
      if (isInTransaction) return work();

      const { delayMs } = this;
      await new Promise<void>((resolve) => this.#world.timeline.after(delayMs, resolve, worker));
      if (delayMs > 400) this.#world.note('slow storage');
      this.#admit(isWrite, tab);
      return work();
    };

    const transaction = <Result>(mode: string, _tables: unknown, work: () => Promise<Result>) =>
      request(mode === 'rw', () => {
        isInTransaction = true;
        return work().finally(() => {
          isInTransaction = false;
        });
      });

    const [matches, channels, log] = (Object.keys(KEYS) as TableName[]).map((name) =>
      this.#table(name, request),
    );
    const remove = () => request(false, () => Object.values(this.#tables).map((rows) => rows.clear()));
    const database = {
      matches,
      channels,
      log,
      tables: [matches, channels, log],
      transaction,
      delete: remove,
    };

    return database as unknown as FeedDatabase;
  }

  #admit(isWrite: boolean, tab: object): void {
    if (this.state === 'denied' || (this.state === 'full' && isWrite)) {
      this.#world.note(`storage ${this.state}`);
      throw new DOMException(this.state, this.state === 'full' ? 'QuotaExceededError' : 'SecurityError');
    }
    if (!isWrite) return;

    if (this.#lastWriter && this.#lastWriter !== tab) this.#world.note("write after another tab's");
    this.#lastWriter = tab;
  }

  #table(
    name: TableName,
    request: <Result>(isWrite: boolean, work: () => Result) => Promise<Result>,
  ): object {
    const rows = this.#tables[name];
    const put = (row: Row) => rows.set(row[KEYS[name]] as Key, JSON.stringify(row));
    const read = (isWanted: (key: Key) => boolean) =>
      request(false, () =>
        [...rows].flatMap(([key, text]) => {
          if (!isWanted(key)) return [];
          if (this.#corrupt.has(text)) this.#world.note('corrupt row read');
          return JSON.parse(text);
        }),
      );

    return {
      toArray: () => read(() => true),
      where: () => ({
        between: (first: Key, last: Key) => ({ toArray: () => read((key) => key >= first && key <= last) }),
      }),
      toCollection: () => ({ primaryKeys: () => request(false, () => [...rows.keys()]) }),
      bulkGet: (keys: Key[]) =>
        request(false, () => keys.map((key) => JSON.parse(rows.get(key) ?? 'null') ?? undefined)),
      bulkPut: (given: Row[]) => request(true, () => given.map(put)),
      bulkDelete: (keys: Key[]) => request(true, () => keys.map((key) => rows.delete(key))),
      add: (row: Row) => request(true, () => put({ ...row, id: ++this.#lastLogId })),
      clear: () => request(false, () => rows.clear()),
    };
  }
}
