import { beforeEach, expect, test, vi } from 'vitest';
import type { SourceUpdate } from '#server/sources/source.ts';
import { ALIVE, pricedMatch, prices, score } from '#tests/support/feed/updates.ts';
import { type Tab, World } from '#tests/support/feed/world.ts';

let world: World;
let tab: Tab;

const homeOdd = () => tab.read('odd', 1, 'preview', 2);

beforeEach(() => {
  world = new World();
  world.backend.publish(ALIVE, ...pricedMatch('a'), ...pricedMatch('b'));
  tab = world.openTab();
  homeOdd();
  world.run(4);
});

test.each<[string, SourceUpdate, boolean]>([
  ['a price', prices('a', 2000), false],
  ['a goal in a match that nobody watches', score('b', 1), false],
  ['a goal', score('a', 1), true],
  ['a suspension', { kind: 'match-suspension', matchKey: 'a', isSuspended: true }, true],
  ['a source going down', { kind: 'health', isAlive: false }, true],
])('whether %s is urgent', (_, update, isUrgent) => {
  const before = tab.urgings;
  world.backend.publish(update);
  world.run(1);

  expect(tab.urgings > before).toBe(isUrgent);
});

test('after a failed patch everything is answered again', () => {
  expect(tab.engine.takePatch().values).toEqual([]);
  tab.engine.patchFailed();

  expect(tab.engine.takePatch().values).toEqual([...tab.mirror]);
});

test('a copy of one message does not hide the loss of another', () => {
  tab.pipe?.faults.push({ kind: 'duplicate', after: 0, ticks: 0 }, { kind: 'drop', after: 0, ticks: 0 });
  tab.read('odd', 2, 'preview', 5);
  world.run(2);
  world.backend.publish(prices('a', 2000));
  world.run(6);

  expect(homeOdd()).toMatchObject({ price: 2000, availability: 'open' });
  expect(world.happenings.get('loss noticed')).toBe(1);
});

test('a heartbeat that shows a loss locks at once', () => {
  tab.engine.heartbeat([world.clock.now(), 99]);

  expect(homeOdd()?.availability).toBe('stale');
});

test.each([
  [
    'a match ends while the client is behind',
    () => {
      Object.assign(tab.pipe ?? {}, { stalledTicks: 4, isBackedUp: true });
      world.backend.publish({ kind: 'match-removed', matchKey: 'a' });
    },
  ],
  [
    'the tab is hidden and shown with batches on their way',
    () => {
      tab.setHidden(true);
      tab.setHidden(false);
      world.backend.publish(prices('a', 2000));
    },
  ],
  ['the leader restarts', () => world.backend.restartLeader()],
])('a sound connection is kept when %s', (_, happen) => {
  const { pipe } = tab;
  happen();
  world.run(20);

  expect(tab.pipe).toBe(pipe);
  expect(tab.engine.replica.model.channels.get('p:1')?.isSynced).toBe(true);
});

test('a pulse that lapses in the middle of a patch leaves no price locked', () => {
  world.backend.publish(prices('a', 2000));
  vi.spyOn(tab.engine.replica.pulse, 'isCurrent', 'get').mockReturnValueOnce(true).mockReturnValueOnce(false);
  world.run(4);

  expect(homeOdd()).toMatchObject({ price: 2000, availability: 'open' });
});

test("a heartbeat with a time that is no date does not move the hub's clock", () => {
  const before = tab.engine.serverTimeMs();
  tab.engine.heartbeat([Number.MAX_SAFE_INTEGER, 0]);

  expect(tab.engine.serverTimeMs()).toBe(before);
});

test('a message whose position is no number locks its channel', () => {
  tab.engine.replica.receive(['Feed', ['p:1', { valueOf: 1, toString: 1 } as never, 2, []]]);

  expect(homeOdd()?.availability).toBe('stale');
});
