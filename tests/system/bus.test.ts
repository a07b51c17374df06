import { randomUUID } from 'node:crypto';
import { Redis } from 'ioredis';
import { describe, expect, onTestFinished, test } from 'vitest';
import { type Bus, type BusMessage, createMemoryBus } from '#server/bus.ts';
import { systemClock } from '#server/clock.ts';
import { FeedStream } from '#server/cluster/feed-stream.ts';
import { connectRedis } from '#server/cluster/redis.ts';
import { RedisBus } from '#server/cluster/redis-bus.ts';
import { Catalogue } from '#server/leader/catalogue.ts';
import { Replica } from '#server/replica.ts';
import { createSimulator } from '#server/sources/simulator/simulator.ts';
import { fakeClock } from '#tests/support/fake-clock.ts';
import { startRelay } from '#tests/support/relay.ts';
import { TEST_REDIS_URL } from '#tests/support/test-cluster.ts';

const ENTRIES_KEPT = 20;

/** Each call gives the simulator's next step. */
function simulatedSteps(epoch: number): () => Promise<BusMessage> {
  const source = createSimulator({ seed: 3, matches: 6, prematch: 10, margin: 0.05 });
  const catalogue = new Catalogue([source], epoch);
  const context = { clock: fakeClock(), signal: new AbortController().signal, warn() {} };
  const updates = source.run({ ...context, resumed: [], isFirstRun: true })[Symbol.asyncIterator]();

  return async () => {
    for (const update of (await updates.next()).value) catalogue.apply(source.id, update);
    return catalogue.takeStep().message;
  };
}

function listenTo(bus: Bus) {
  const replica = new Replica(systemClock);
  const heard: { message: BusMessage; ageMs: number }[] = [];

  bus.keepWhole?.(replica);
  bus.subscribe((message, ageMs) => {
    heard.push({ message, ageMs });
    replica.apply(message, ageMs);
  });
  return { bus, replica, heard, snapshots: () => heard.filter(({ message }) => message.snapshot).length };
}

type Node = ReturnType<typeof listenTo>;

function inMemory() {
  const bus = createMemoryBus();

  return { join: async () => listenTo(bus) };
}

function inRedis() {
  const prefix = `pitchside-test:{${randomUUID()}}`;
  const redis = new Redis(TEST_REDIS_URL);
  const errors: unknown[] = [];
  const empty = async () => redis.del([`${prefix}:feed`, ...(await redis.keys(`${prefix}:*`))]);
  onTestFinished(() => empty().then(() => redis.disconnect()));

  async function join() {
    const relay = await startRelay(TEST_REDIS_URL, 6379);
    const connections = [await connectRedis(relay.url), await connectRedis(relay.url)] as const;
    const stream = new FeedStream(...connections, prefix, ENTRIES_KEPT);
    await stream.seek();

    const bus = new RedisBus(stream, { warn() {}, error: (_message, cause) => errors.push(cause) });
    onTestFinished(() => bus.close().then(relay.close));
    return { ...listenTo(bus), relay };
  }

  return { join, empty, errors, redis, feedKey: `${prefix}:feed` };
}

/** Read from the model itself, and not through the snapshot that is under test. */
function stateOf({ replica }: Node): string {
  const { channels, matches, odds } = replica.model;
  const sorted = <Key, Value>(map: Map<Key, Value>, describe: (value: Value) => unknown) =>
    [...map].map(([key, value]) => JSON.stringify([key, describe(value)])).sort();

  return [
    ...sorted(channels, ({ epoch, sequence, isSynced }) => [epoch, sequence, isSynced]),
    ...sorted(matches, ({ Version, Info }) => [Version, Info]),
    ...sorted(odds, ({ Value, Result, market }) => [
      ...[Value, Result, market.Status, market.Lock, market.book.isSuspended, market.book.incidents],
      replica.wasHaltedSince(market, { epoch: replica.epoch, sequence: 1 }),
    ]),
  ].join('\n');
}

async function play(leader: Node, next: () => Promise<BusMessage>, steps: number): Promise<void> {
  for (let step = 0; step < steps; step++) expect(await leader.bus.publish(await next())).toBe(true);
}

/** The leader's heartbeat goes on meanwhile. */
async function converge(leader: Node, follower: Node): Promise<void> {
  const wanted = stateOf(leader);
  expect(leader.replica.model.odds.size).toBeGreaterThan(50);

  await expect
    .poll(
      async () => {
        await leader.bus.publish({ epoch: leader.replica.epoch, batches: [], closedChannels: [] });
        return stateOf(follower) === wanted;
      },
      { interval: 100 },
    )
    .toBe(true);
}

const BUSES = [['memory', inMemory], ...(TEST_REDIS_URL ? [['Redis', inRedis]] : [])] as [
  string,
  typeof inMemory,
][];

describe.each(BUSES)('the bus in %s', (_name, open) => {
  test('gives every node each step once and in order, and the leader its own before it goes on', async () => {
    const { join } = open();
    const [leader, follower] = [await join(), await join()];
    await play(leader, simulatedSteps(7), 15);
    const sent = JSON.stringify(leader.heard.map(({ message }) => message));

    expect(leader.heard).toHaveLength(15);
    await expect.poll(() => follower.heard.length).toBe(15);
    expect(JSON.stringify(follower.heard.map(({ message }) => message)) === sent).toBe(true);
  });

  test("starts afresh with a later epoch, and then refuses the earlier one's steps", async () => {
    const { join } = open();
    const [old, successor, follower] = [await join(), await join(), await join()];
    const nextOld = simulatedSteps(7);
    await play(old, nextOld, 10);
    await play(successor, simulatedSteps(8), 5);

    expect(await old.bus.publish(await nextOld())).toBe(false);
    for (const node of [old, follower]) await converge(successor, node);
    const epochs = follower.heard.map(({ message }) => message.epoch);
    expect(epochs).toEqual(epochs.toSorted());
  });
});

describe.runIf(TEST_REDIS_URL)('on Redis', () => {
  test('the stream is bounded, and a late node gets a snapshot that the others are spared', async () => {
    const { join, redis, feedKey } = inRedis();
    const [leader, early] = [await join(), await join()];
    const next = simulatedSteps(7);
    for (let round = 1; round <= 30; round++) {
      await play(leader, next, 10);
      await expect.poll(() => early.heard.length).toBe(round * 10);
    }
    const book = [...leader.replica.model.channels.values()].find(({ type }) => type === 'book');
    const halt = (after: number, IsSuspended: boolean) =>
      [
        book?.name ?? '',
        7,
        (book?.sequence ?? 0) + after,
        [],
        [{ Kind: 'Suspension', IsSuspended }],
      ] as const;
    await leader.bus.publish({ epoch: 7, batches: [halt(1, true), halt(2, false)], closedChannels: [] });

    const late = await join();
    await converge(leader, late);
    await converge(leader, early);
    expect([late.heard[0]?.message.snapshot !== undefined, early.snapshots()]).toEqual([true, 0]);
    expect(await redis.xlen(feedKey)).toBe(ENTRIES_KEPT);
  });

  test.each([
    ['carries on after a short absence', 5, 0],
    ['gets a snapshot once it is behind the trim', 2 * ENTRIES_KEPT, 1],
  ])('a node %s', async (_case, missed, snapshots) => {
    const { join } = inRedis();
    const [leader, follower] = [await join(), await join()];
    const next = simulatedSteps(7);
    await play(leader, next, 10);
    await converge(leader, follower);

    follower.relay.cut();
    await expect.poll(() => follower.bus.isReachable).toBe(false);
    await play(leader, next, missed);
    follower.relay.mend();
    await expect.poll(() => follower.bus.isReachable).toBe(true);

    await converge(leader, follower);
    expect(follower.snapshots()).toBe(snapshots);
  });

  test('a node that finds a step missing vouches for no price until its snapshot', async () => {
    const { join, redis, feedKey } = inRedis();
    const [leader, follower] = [await join(), await join()];
    const next = simulatedSteps(7);
    await play(leader, next, 10);
    await expect.poll(() => follower.heard.length).toBe(10);

    // Step 11 is lost, and step 12 arrives.
    leader.relay.cut();
    await play(leader, next, 2);
    const step = JSON.stringify(leader.heard[11]?.message);
    await redis.xadd(feedKey, '*', 'epoch', 7, 'serial', 12, 'at', Date.now(), 'step', step);
    await expect.poll(() => follower.replica.ageMs).toBe(Number.POSITIVE_INFINITY);

    leader.relay.mend();
    await converge(leader, follower);
    expect([follower.replica.hasGap, follower.snapshots()]).toEqual([false, 1]);
  });

  test('a leader goes on without Redis, and its followers catch up when that comes back empty', async () => {
    const { join, empty } = inRedis();
    const [leader, follower] = [await join(), await join()];
    const next = simulatedSteps(7);
    await play(leader, next, 10);
    await converge(leader, follower);

    for (const { relay } of [leader, follower]) relay.cut();
    await play(leader, next, 10);
    expect([leader.bus.isReachable, stateOf(leader) === stateOf(follower)]).toEqual([false, false]);
    expect(await empty()).toBeGreaterThan(0);
    for (const { relay } of [leader, follower]) relay.mend();

    await converge(leader, follower);
    await play(leader, next, 10);
    await converge(leader, follower);
  });

  test('a Redis that hangs holds up the leader only once', async () => {
    const { join } = inRedis();
    const [leader, follower] = [await join(), await join()];
    const next = simulatedSteps(7);

    leader.relay.freeze();
    await play(leader, next, 100);
    expect(leader.bus.isReachable).toBe(false);
    leader.relay.mend();
    await converge(leader, follower);
  });

  test('Redis itself refuses a deposed leader that has heard nothing', async () => {
    const { join, redis, feedKey } = inRedis();
    const [successor, commands, reader] = [
      await join(),
      new Redis(TEST_REDIS_URL),
      new Redis(TEST_REDIS_URL),
    ];
    const deaf = new RedisBus(new FeedStream(commands, reader, feedKey.replace(/:feed$/, '')), console);
    onTestFinished(() => deaf.close());
    const nextOld = simulatedSteps(7);

    expect(await deaf.publish(await nextOld())).toBe(true);
    await play(successor, simulatedSteps(8), 1);
    expect(await deaf.publish(await nextOld())).toBe(false);
    expect(await redis.xlen(feedKey)).toBe(2);
  });

  test('a step that was held up counts as old, and an unreadable one as lost', async () => {
    const { join, redis, feedKey, errors } = inRedis();
    const [leader, follower] = [await join(), await join()];
    const next = simulatedSteps(7);
    await play(leader, next, 10);
    await expect.poll(() => follower.heard.length).toBe(10);

    follower.relay.freeze();
    await play(leader, next, 1);
    await expect.poll(() => leader.replica.ageMs).toBeGreaterThan(1200);
    follower.relay.mend();
    await expect.poll(() => follower.heard.length).toBe(11);
    expect(follower.heard[10]?.ageMs).toBeGreaterThan(900);
    expect(follower.replica.ageMs).toBeGreaterThan(900);

    leader.relay.cut();
    await play(leader, next, 1);
    await redis.xadd(feedKey, '*', 'epoch', 7, 'serial', 12, 'at', Date.now(), 'step', '{"epoch":');
    leader.relay.mend();
    await converge(leader, follower);
    expect([errors.length, follower.snapshots()]).toEqual([1, 1]);
  });
});
