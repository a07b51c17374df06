import { setImmediate } from 'node:timers/promises';
import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { action } from '#tests/support/feed/actions.ts';
import { contentOf } from '#tests/support/feed/from-scratch.ts';
import { Rehearsal } from '#tests/support/feed/rehearsal.ts';
import { ALIVE, pricedMatch, pricedMatches, prices, score } from '#tests/support/feed/updates.ts';
import { type Tab, World } from '#tests/support/feed/world.ts';
import { MAX_LOG_WEIGHT } from './backlog.ts';
import { type FeedDatabase, openFeedDatabase } from './database.ts';
import { MATCHES_PER_SLICE } from './restore.ts';
import { keepStored, LIVE_LIST_WAIT_MS, OTHER_LIST_WAIT_MS, restoreFrom } from './storage.ts';
import { WRITES_PER_CHECKPOINT, WriteBehind } from './write-behind.ts';

const LIVE = { sections: ['live'] } as const;

const newDatabase = (): FeedDatabase => openFeedDatabase({ indexedDB: new IDBFactory(), IDBKeyRange });
const homeOdd = (tab: Tab) => tab.read('odd', 1, 'preview', 2);
const contents = ({ engine: { replica } }: Tab) =>
  new Map([...replica.model.channels].map(([name, channel]) => [name, contentOf(replica.model, channel)]));

let database: FeedDatabase;
let world: World;

function writerOf({ engine }: Tab): WriteBehind {
  return new WriteBehind(database, engine.replica.model, engine.backlog);
}

async function reload(tab = world.openTab()): Promise<Tab> {
  await restoreFrom(database, tab.engine);
  return tab;
}

/** The worker's timers are intervals, and the database's are not. */
function takeOverDeadlines(): void {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
}

function liveTab(): Tab {
  const tab = world.openTab();
  homeOdd(tab);
  world.run(4);

  return tab;
}

beforeEach(() => {
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  database = newDatabase();
  world = new World();
  world.backend.publish(ALIVE, ...pricedMatch('a'));
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test('rows and the log restore the same model, locked until the hub confirms it', async () => {
  const first = liveTab();
  const writer = writerOf(first);
  await writer.write();
  world.backend.publish(prices('a', 2100), score('a', 1), ...pricedMatch('b'));
  world.run(1);
  await writer.write();
  expect(await database.log.count()).toBe(1);

  const second = await reload();
  expect(contents(second)).toEqual(contents(first));
  expect([...second.engine.replica.model.channels.values()].some(({ isSynced }) => isSynced)).toBe(false);
  expect(homeOdd(second)).toMatchObject({ price: 2100, availability: 'stale' });

  world.run(3);
  expect(homeOdd(second)).toMatchObject({ price: 2100, availability: 'open' });
});

test('incidents are restored from the row and the log, corrections included', async () => {
  const goal = { Kind: 'score', Side: 'home', Period: 'first-half' } as const;
  const corner = { ...goal, Kind: 'corner' } as const;
  const first = liveTab();
  const writer = writerOf(first);
  first.read('incidents', 1);

  for (const incidents of [
    [corner, goal],
    [corner, corner],
  ]) {
    world.backend.publish({ kind: 'incidents', matchKey: 'a', incidents });
    world.run(4);
    await writer.write();
  }

  expect(await database.log.count()).toBe(1);
  expect((await reload()).read('incidents', 1)).toEqual([corner, corner]);
});

test('lists resume from the stored position', async () => {
  await writerOf(liveTab()).write();
  world.tabs.pop();
  world.backend.publish(score('a', 3));
  world.happenings.clear();

  const tab = await reload();
  world.run(3);

  expect(tab.read('match', 1)?.Info.HomeScore).toBe(3);
  expect([world.happenings.get('Resumed'), world.happenings.get('Snapshot')]).toEqual([2, undefined]);
});

describe('the log', () => {
  test('is emptied by each checkpoint', async () => {
    const writer = writerOf(liveTab());
    const lengths = [];

    for (let write = 0; write < 3 * WRITES_PER_CHECKPOINT; write += 1) {
      world.backend.publish(prices('a', 2000 + write));
      world.run(1);
      await writer.write();
      lengths.push(await database.log.count());
    }
    expect(Math.max(...lengths)).toBe(WRITES_PER_CHECKPOINT);
  });

  test('is cut under load, and the rows take over', async () => {
    const tab = liveTab();
    const writer = writerOf(tab);
    await writer.write();

    const flood = Array.from({ length: 2 * MAX_LOG_WEIGHT }, (_, index) => (index % 2 ? 2222 : 2));
    tab.engine.replica.receive(['Feed', ['p:1', 100, 2, flood]]);
    expect(tab.engine.backlog.takeMessages()).toEqual([]);
    await writer.write();

    expect(await database.log.count()).toBe(0);
    expect(homeOdd(await reload())?.price).toBe(2222);
  });
});

test('a long catalogue is written in slices, and its list only after its matches', async () => {
  world.backend.publish(...pricedMatches(1200));
  const writer = writerOf(liveTab());

  await writer.write();
  expect(await database.channels.get('live:soccer')).toBeUndefined();
  await writer.write();
  expect((await reload()).read('sports', LIVE)).toMatchObject([{ count: 1201 }]);
});

test('live matches are all restored, whether their ids lie together or among others', async () => {
  const isLive = (index: number) => index % 15 === 0 || (index > 20 && index < 26);
  const matches = Array.from({ length: 61 }, (_, index) =>
    pricedMatch(`m-${index}`, { info: { Status: isLive(index) ? 'first-half' : 'not-started' } }),
  );
  world.backend.publish(...matches.flat());
  const tab = liveTab();
  await writerOf(tab).write();

  expect(contents(await reload())).toEqual(contents(tab));
});

test('between two tabs the newest version wins, whichever writes last', async () => {
  const [ahead, behind] = [liveTab(), liveTab()];
  Object.assign(behind.pipe ?? {}, { stalledTicks: 10 });
  world.backend.publish(score('a', 1), prices('a', 2100));
  world.run(1);
  await writerOf(ahead).write();
  await writerOf(behind).write();

  expect(contents(behind)).not.toEqual(contents(ahead));
  expect(contents(await reload())).toEqual(contents(ahead));
});

test('a list whose match row is older than it promised has no position to resume from', async () => {
  const tab = liveTab();
  await writerOf(tab).write();
  const oldRows = await database.matches.toArray();
  world.backend.publish(score('a', 1));
  world.run(1);
  await writerOf(tab).write();
  await database.matches.bulkPut(oldRows);

  const second = await reload();
  world.run(3);
  expect(second.read('match', 1)?.Info.HomeScore).toBe(1);
});

test.each([
  ['an older database, in the same list', 50, 'first-half'],
  ['an older database, in another list', 50, 'not-started'],
  ['a newer database', 150, 'not-started'],
] as const)('what was stored gives way to %s', async (_, epoch, Status) => {
  await writerOf(liveTab()).write();
  world.replaceBackend(epoch);
  world.backend.publish(ALIVE, ...pricedMatch('other', { info: { Status } }));

  const tab = await reload();
  expect(tab.read('match', 1)?.Name).toBe('a');
  world.run(20);
  await writerOf(tab).write();

  expect(tab.read('match', 1)?.Name).toBe('other');
  expect((await reload()).read('match', 1)?.Name).toBe('other');
});

describe('the site runs from memory', () => {
  const damages: Record<string, () => Promise<unknown>> = {
    'without IndexedDB': async () => {
      database = openFeedDatabase();
    },
    'with a damaged match': () => database.matches.update(1, { 'match.Tournament': undefined }),
    'with a damaged book': () => database.channels.update('p:1', { 'events.0.Markets.0.Odds': 7 } as object),
    'with a damaged directory': () =>
      database.channels.update('directory', { 'events.0.Lists': 7 } as object),
    'with a damaged position': () => database.channels.update('live:soccer', { version: 0.5 }),
    'with a damaged log': () => database.log.add({ messages: [null] } as never),
  };

  test.each(Object.entries(damages))('%s, keeping nothing of what it read', async (_, damage) => {
    await writerOf(liveTab()).write();
    await damage();

    const tab = await reload();
    const { matches, odds, channels } = tab.engine.replica.model;
    expect([matches.size, odds.size, tab.read('sports', LIVE)]).toEqual([0, 0, undefined]);
    expect([...channels.values()].filter((channel) => channel.epoch !== 0 || channel.isSynced)).toEqual([]);

    homeOdd(tab);
    world.run(4);
    expect(homeOdd(tab)?.availability).toBe('open');
  });

  test('when reading never ends', async () => {
    await writerOf(liveTab()).write();
    takeOverDeadlines();
    vi.spyOn(database, 'transaction').mockReturnValue(new Promise(() => {}) as never);
    const reloading = reload();
    await vi.runOnlyPendingTimersAsync();

    expect((await reloading).read('sports', LIVE)).toBeUndefined();
    expect(await database.matches.count()).toBe(1);
  });

  test('while writing fails, taking no notes, and stores everything once it can', async () => {
    takeOverDeadlines();
    const full = vi
      .spyOn(database, 'transaction')
      .mockRejectedValue(new DOMException('Full', 'QuotaExceededError'));
    const tab = liveTab();
    const writing = keepStored(database, tab.engine, () => false);
    await expect.poll(() => vi.advanceTimersByTime(2000) && console.warn).toHaveBeenCalled();
    world.backend.publish(prices('a', 2100), score('a', 1));
    world.run(1);

    const { backlog } = tab.engine;
    expect([backlog.matchIds.size, backlog.takeMessages()]).toEqual([0, []]);
    expect(homeOdd(tab)).toMatchObject({ price: 2100, availability: 'open' });

    full.mockRestore();
    await expect.poll(() => vi.advanceTimersByTime(2000) && database.channels.count()).toBe(3);
    writing.unsubscribe();
    expect(contents(await reload())).toEqual(contents(tab));
  });
});

describe('a slow restore', () => {
  const PREMATCH = { sections: ['prematch'] } as const;
  const COUNT = MATCHES_PER_SLICE + 1;

  /** Stores a live and many prematch matches, and opens a tab whose reads each wait for `read`. */
  async function startSlowly() {
    world.backend.publish(...pricedMatches(COUNT, { info: { Status: 'not-started' } }));
    const writer = writerOf(liveTab());
    await writer.write();
    await writer.write();
    world.tabs.pop();
    world.happenings.clear();
    takeOverDeadlines();

    const waiting: (() => void)[] = [];
    const transaction = database.transaction.bind(database) as (...given: unknown[]) => Promise<unknown>;
    vi.spyOn(database, 'transaction').mockImplementation(((...given: unknown[]) =>
      transaction(...given).then(
        (result) => new Promise((resolve) => waiting.push(() => resolve(result))),
      )) as never);

    const tab = world.openTab();
    const restoring = restoreFrom(database, tab.engine);

    async function read(): Promise<void> {
      while (waiting.length === 0) await setImmediate();
      waiting.shift()?.();
      await setImmediate();
    }

    async function finish(): Promise<void> {
      await read();
      for (let pause = 0; pause < 3; pause += 1) await vi.advanceTimersByTimeAsync(1);
      await restoring;
    }
    return { tab, read, finish };
  }

  test('gives live matches first, and the rest still resumes', async () => {
    const { tab, read, finish } = await startSlowly();
    await read();
    await read();
    expect([tab.read('sports', LIVE), tab.read('sports', PREMATCH)]).toMatchObject([
      [{ count: 1 }],
      undefined,
    ]);
    expect(homeOdd(tab)).toMatchObject({ price: 1900, availability: 'stale' });

    vi.advanceTimersByTime(OTHER_LIST_WAIT_MS - 10);
    world.run(4);
    expect([homeOdd(tab)?.availability, tab.read('sports', PREMATCH)]).toEqual(['open', undefined]);

    await finish();
    world.run(2);
    expect(tab.read('sports', PREMATCH)).toMatchObject([{ count: COUNT }]);
    expect([world.happenings.get('Resumed'), world.happenings.get('later part')]).toEqual([3, undefined]);
  });

  test("holds up no live price, and overwrites neither the hub's word nor what is stored", async () => {
    const { tab, read, finish } = await startSlowly();
    world.backend.publish(prices('a', 2100), score('a', 1));
    homeOdd(tab);
    vi.advanceTimersByTime(LIVE_LIST_WAIT_MS);
    world.run(4);
    expect(homeOdd(tab)).toMatchObject({ price: 2100, availability: 'open' });

    await read();
    await read();
    await finish();
    expect(homeOdd(tab)).toMatchObject({ price: 2100, availability: 'open' });
    expect(tab.read('match', 1)?.Info.HomeScore).toBe(1);
    expect(await database.matches.count()).toBe(COUNT + 1);
  });

  test("gives way in the middle of a list to another database's", async () => {
    const { tab, read } = await startSlowly();
    await read();
    await read();
    await read();
    expect(tab.read('sports', PREMATCH)).toMatchObject([{ count: MATCHES_PER_SLICE }]);

    world.replaceBackend(50);
    const others = Array.from({ length: COUNT + 1 }, (_, index) => pricedMatch(`other-${index}`));
    world.backend.publish(ALIVE, ...others.flat());
    world.run(4);
    await vi.advanceTimersByTimeAsync(10);

    const names = [...tab.engine.replica.model.matches.values()].map(({ Name }) => Name);
    expect(names.filter((name) => !name.startsWith('other'))).toEqual([]);
  });
});

test("whenever two faulty tabs write, a third that restores ends with the server's model", async () => {
  const steps = fc.array(fc.tuple(action, fc.nat(3)), { maxLength: 50, size: 'max' });

  await fc.assert(
    fc.asyncProperty(steps, async (schedule) => {
      database = newDatabase();
      const rehearsal = new Rehearsal(new Map());
      const writers = rehearsal.world.tabs.map(writerOf);
      for (const [next, writer] of schedule) {
        rehearsal.play(next);
        await writers[writer]?.write();
      }

      await reload(rehearsal.openTab());
      rehearsal.finish();
    }),
    { numRuns: Number(process.env.PROPERTY_RUNS ?? 50) },
  );
  expect(console.warn).not.toHaveBeenCalled();
});
