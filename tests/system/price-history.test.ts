import fc from 'fast-check';
import { expect, test } from 'vitest';
import { queryKey } from '#contract/worker.ts';
import { formatPrice } from '#core/price.ts';
import { joinHistory, pointsSince, type ServedHistory } from '#features/match/price-series.ts';
import { PriceHistory } from '#server/history/price-history.ts';
import { ALIVE, pricedMatch, pricedMatches, prices, START_MS } from '#tests/support/feed/updates.ts';
import { World } from '#tests/support/feed/world.ts';
import { MAX_TRAIL_CHANGES } from '#worker/price-trails.ts';

const HOME = 2;

function setUp(pointBudget?: number) {
  const world = new World();
  const { backend, clock } = world;
  const history = new PriceHistory(backend.replica, clock, pointBudget);
  backend.publish(ALIVE, ...pricedMatch('a'));

  function served(oddId = HOME): ServedHistory {
    const odd = backend.replica.model.odds.get(oddId);
    if (!odd) throw new Error(`Odd ${oddId} is not on the feed.`);

    const Points = history
      .of(odd)
      .map(([Time, price]) => ({ Time, Value: price ? formatPrice(price) : null }));
    return { Epoch: odd.market.book.epoch, Sequence: odd.market.book.sequence, Points };
  }

  function move(price: number, afterMs = 1000, key = 'a'): void {
    clock.advance(afterMs);
    backend.publish(prices(key, price));
  }

  return { world, backend, history, served, move };
}

test('each change is kept with its time, and a market that is described again adds nothing', () => {
  const { backend, served, move } = setUp();
  move(2000);
  move(0, 2500);
  move(1800);
  backend.publish({ kind: 'market-removed', matchKey: 'a', marketKey: 'winner' });
  backend.publish(...pricedMatch('a'), prices('a', 1800));

  expect(served().Points.map(({ Time, Value }) => [Time - START_MS, Value])).toEqual([
    [0, '1.90'],
    [1000, '2.00'],
    [3500, null],
    [4500, '1.80'],
  ]);
  expect(served(HOME + 1).Points).toEqual([{ Time: START_MS, Value: '1.50' }]);
});

test('thinning keeps only true points, in order, and among them the first, lowest, highest and latest', () => {
  const change = fc.tuple(fc.integer({ min: 1100, max: 2900 }), fc.integer({ min: 1, max: 3000 }));

  fc.assert(
    fc.property(fc.array(change, { minLength: 100, maxLength: 300 }), (changes) => {
      const { world, history, served, move } = setUp(40);
      const truth = new Map([[START_MS, 1900]]);
      for (const [price, ticks] of changes) {
        move(price, ticks * 100);
        truth.set(world.clock.now(), price);
      }

      const { Points } = served();
      const landmarks = (all: number[]) => [all[0], Math.min(...all), Math.max(...all), all.at(-1)];
      const kept = Points.map(({ Value }) => Math.round(Number(Value) * 1000));
      expect(kept).toEqual(Points.map(({ Time }) => truth.get(Time)));
      expect(Points).toEqual(Points.toSorted((left, right) => left.Time - right.Time));
      expect(landmarks(kept)).toEqual(landmarks([...truth.values()]));
      expect(history.capacity).toBeLessThanOrEqual(40);
    }),
    { numRuns: 30 },
  );
});

test('a thinned hour has points all along, and more of them lately', () => {
  const { served, move } = setUp(200);
  for (let second = 1; second <= 3600; second += 1) move(1100 + (second % 977));

  const sixths = served().Points.map(({ Time }) => Math.floor((Time - START_MS) / 600_001));
  const counts = [0, 1, 2, 3, 4, 5].map((sixth) => sixths.filter((other) => other === sixth).length);
  expect(Math.min(...counts)).toBeGreaterThanOrEqual(2);
  expect(counts[5]).toBeGreaterThan(3 * (counts[0] ?? 0));
});

test('a quiet book gives up memory to newcomers, and an ended match or epoch all of it', () => {
  const { backend, history, move } = setUp(1000);
  for (let step = 0; step < 2000; step += 1) move(1100 + (step % 2));
  expect(history.capacity).toBe(1000);

  backend.publish(...pricedMatches(9));
  for (let step = 0; step < 3000; step += 1) move(1100 + step, 100, `match-${1 + (step % 9)}`);
  expect(history.capacity).toBe(1000);

  backend.publish({ kind: 'match-removed', matchKey: 'a' });
  expect(history.capacity).toBe(900);
  backend.restartLeader();
  expect(history.capacity).toBe(0);
});

test('whenever the page fetches, and whatever the pipe does, the chart is the whole story once', () => {
  const step = fc.record({
    changes: fc.array(fc.constantFrom(0, 1800, 1900, 2000), { maxLength: 3 }),
    ticks: fc.nat(2),
    fault: fc.constantFrom(null, null, null, 'drop', 'duplicate', 'delay', 'disconnect'),
  });
  let continued = 0;

  fc.assert(
    fc.property(fc.array(step, { maxLength: 30, size: 'max' }), (steps) => {
      const { world, backend, served } = setUp();
      const tab = world.openTab();
      const story = [1900];
      let fetched = { start: '', history: served() };

      function chart() {
        const trail = tab.read('priceTrail', 1, 'preview', HOME);
        const start = `${trail?.epoch}/${trail?.sequence}`;
        if (start !== fetched.start) fetched = { start, history: served() };

        return trail && joinHistory(fetched.history, trail)?.map(({ price }) => price);
      }

      for (const { changes, ticks, fault } of steps) {
        if (fault === 'disconnect') tab.pipe?.close();
        else if (fault) tab.pipe?.faults.push({ kind: fault, after: 0, ticks });
        world.run(ticks);

        for (const price of changes) {
          backend.publish(prices('a', price));
          if (price !== story.at(-1)) story.push(price);
        }
        const shown = chart() ?? [];
        expect(shown).toEqual(story.slice(0, shown.length));
      }

      chart();
      tab.pipe?.faults.splice(0);
      world.run(24);
      expect(chart()).toEqual(story);
      if (fetched.history.Points.length < story.length) continued += 1;
    }),
  );
  expect(continued).toBeGreaterThan(10);
});

test('a trail starts again when it is full, and is dropped with its watch', () => {
  const { world, backend, served } = setUp();
  const tab = world.openTab();
  const trail = () => tab.read('priceTrail', 1, 'preview', HOME);
  trail();
  world.run(4);
  const stale = served();

  for (let step = 0; step <= MAX_TRAIL_CHANGES + 1; step += 1) backend.publish(prices('a', 1100 + step));
  world.run(1);
  const restarted = trail();
  expect(restarted?.changes).toMatchObject([{ price: 1101 + MAX_TRAIL_CHANGES }]);
  expect(Math.abs((restarted?.changes[0]?.timeMs ?? 0) - world.clock.now())).toBeLessThanOrEqual(500);
  expect(restarted && joinHistory(stale, restarted)).toBeNull();

  tab.watch([], [queryKey('priceTrail', 1, 'preview', HOME)]);
  expect(trail()?.changes).toEqual([]);
});

test('a range begins with the price that stood at its start', () => {
  const points = [10, 20, 30].map((timeMs) => ({ timeMs, price: 2000 + timeMs }));

  expect(pointsSince(points, 25)).toEqual([{ timeMs: 25, price: 2020 }, points[2]]);
  expect(pointsSince(points, 5)).toEqual(points);
});
