// These two run in a page, so they use nothing from outside themselves.

interface StoredTable {
  readonly keyPath: string;
  readonly autoIncrement: boolean;
  readonly indexes: readonly { name: string; keyPath: string; unique: boolean; multiEntry: boolean }[];
  readonly rows: readonly unknown[];
}

export interface BrowserData {
  readonly localStorage: Record<string, string>;
  readonly feed: {
    readonly name: string;
    readonly version: number;
    readonly tables: Record<string, StoredTable>;
  };
}

export async function readBrowserData(): Promise<BrowserData> {
  const result = <Value>(request: IDBRequest<Value>) =>
    new Promise<Value>((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });

  const database = await result(indexedDB.open('pitchside-feed'));
  const transaction = database.transaction([...database.objectStoreNames]);
  const tables = [...database.objectStoreNames].map(async (table) => {
    const store = transaction.objectStore(table);
    const indexes = [...store.indexNames]
      .map((name) => store.index(name))
      .map(({ name, keyPath, unique, multiEntry }) => ({ name, keyPath, unique, multiEntry }));
    const { keyPath, autoIncrement } = store;

    return [table, { keyPath, autoIncrement, indexes, rows: await result(store.getAll()) }];
  });

  const feed = {
    name: database.name,
    version: database.version,
    tables: Object.fromEntries(await Promise.all(tables)),
  };
  database.close();
  return { localStorage: { ...localStorage }, feed };
}

/** Without Dexie, so that the database is as its release left it. */
export function writeFeedDatabase(
  { name, version, tables }: BrowserData['feed'],
  factory: IDBFactory = indexedDB,
): Promise<void> {
  const request = factory.open(name, version);

  request.onupgradeneeded = () => {
    for (const [table, { keyPath, autoIncrement, indexes, rows }] of Object.entries(tables)) {
      const store = request.result.createObjectStore(table, { keyPath, autoIncrement });
      for (const index of indexes) store.createIndex(index.name, index.keyPath, index);
      for (const row of rows) store.put(row);
    }
  };
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result.close());
    request.onerror = () => reject(request.error);
  });
}
