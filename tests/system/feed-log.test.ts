import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { queryKey } from '#contract/worker.ts';
import { availabilityOf } from '#feed/availability.ts';
import { foldLog } from '#server/sources/log/fold-log.ts';
import { openLogSource } from '#server/sources/log/log-source.ts';
import { UserError } from '#server/user-error.ts';
import { fakeClock } from '#tests/support/fake-clock.ts';
import { action } from '#tests/support/feed/actions.ts';
import { Backend } from '#tests/support/feed/backend.ts';
import { Rehearsal } from '#tests/support/feed/rehearsal.ts';
import { shownModel } from '#tests/support/feed/shown-model.ts';
import { ALIVE, pricedMatch, pricedMatches, prices } from '#tests/support/feed/updates.ts';
import { type Tab, TICK_MS, TICKS_PER_SECOND, World } from '#tests/support/feed/world.ts';
import { recordingFolder } from '#tests/support/recording.ts';
import { LONGEST_SEGMENT_MS, MAX_SEGMENT_SIZE } from '#worker/diagnostics/event-log.ts';
import { feedFigures } from '#worker/diagnostics/figures.ts';
import { exportLog } from '#worker/diagnostics/log-file.ts';

const folder = recordingFolder();
afterAll(folder.remove);

const save = (lines: readonly string[]) => folder.write(Buffer.from(lines.join('')));
const exported = (tab: Tab, maxLength?: number) => save(exportLog(tab.engine, maxLength));

/** Plays a file into a new backend for as long as any log here lasts, calling back after each step. */
async function replay(file: string, speed = 1000, afterStep = (_backend: Backend, _elapsedMs: number) => {}) {
  const clock = fakeClock(0);
  const backend = new Backend(clock);
  const source = await openLogSource({ id: 'test', file, speed });
  const context = { clock, signal: new AbortController().signal, resumed: [], isFirstRun: true, warn() {} };

  for await (const updates of source.run(context)) {
    backend.publish(...updates);
    afterStep(backend, clock.now());
    if (clock.now() > 600_000 / speed + 1000) break;
  }
  return backend.replica.model;
}

/** One tab that follows the price of the first match, and records. */
function recordingWorld(matchCount = 1) {
  const world = new World();
  world.backend.publish(ALIVE, ...pricedMatch('a'), ...pricedMatches(matchCount - 1));
  const tab = world.openTab();
  tab.watch([queryKey('odd', 1, 'preview', 2)]);
  tab.engine.eventLog.tick();
  world.afterTick = () => tab.engine.eventLog.tick();
  world.run(TICKS_PER_SECOND);

  return { world, tab };
}

test("through any faults, a tab's export replays to its model", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(action, { maxLength: 60, size: 'max' }), fc.nat(40), async (actions, start) => {
      const rehearsal = new Rehearsal(new Map());
      const tab = rehearsal.world.tabs[0] as Tab;
      for (const [index, next] of actions.entries()) {
        if (index >= start) tab.engine.eventLog.tick();
        rehearsal.play(next);
      }
      // In the midst of a fault the file must be sound too.
      await foldLog(exported(tab), () => {});
      rehearsal.finish();

      expect(shownModel(await replay(exported(tab)))).toEqual(shownModel(tab.engine.replica.model));
    }),
    { numRuns: Number(process.env.PROPERTY_RUNS ?? 30) },
  );
});

test('a replay keeps the times, at its speed, and locks prices while the tab had them locked', async () => {
  const { world, tab } = recordingWorld();
  world.run(9 * TICKS_PER_SECOND);
  world.backend.publish(prices('a', 2100));
  world.run(10 * TICKS_PER_SECOND);
  world.silentTicks = 10 * TICKS_PER_SECOND;
  world.run(20 * TICKS_PER_SECOND);

  const firstSeen: [string, number][] = [];
  await replay(exported(tab), 2, ({ replica: { model } }, elapsedMs) => {
    const odd = model.odds.get(2);
    const shown = odd && `${odd.Value} ${availabilityOf(model, odd)}`;
    if (shown && shown !== firstSeen.at(-1)?.[0]) firstSeen.push([shown, Math.round(elapsedMs / 1000)]);
  });

  expect(firstSeen.slice(-4)).toEqual([
    ['1900 open', 0],
    ['2100 open', 5],
    ['2100 stale', 13],
    ['2100 open', 16],
  ]);
});

test.each([
  [false, 70_000],
  [true, 50_000],
])(
  'a clock (counting down: %s) runs at the speed of the replay, and stops at its end',
  async (IsCountDown, lastMs) => {
    const { world, tab } = recordingWorld();
    const clock = {
      IsClockStarted: true,
      ClockStartTime: world.clock.now(),
      ClockCorrection: 60_000,
      ClockRate: 1,
    };
    world.backend.publish({
      kind: 'match-info',
      matchKey: 'a',
      info: { Status: 'in-play', IsCountDown, ...clock },
    });
    world.run(10 * TICKS_PER_SECOND - 1);
    world.backend.publish(prices('a', 2100));
    world.run(1);

    const infos: unknown[] = [];
    await replay(exported(tab), 100, ({ replica }) => infos.push(replica.model.matches.get(1)?.Info));

    expect(infos).toContainEqual(expect.objectContaining({ ...clock, ClockStartTime: 10, ClockRate: 100 }));
    expect(infos.at(-1)).toMatchObject({ IsClockStarted: false, ClockCorrection: lastMs });
  },
);

test('the log stays within its time and its size, and still ends with the model', async () => {
  const { world, tab } = recordingWorld();
  world.run((3 * LONGEST_SEGMENT_MS) / TICK_MS);
  expect(feedFigures(tab.engine).logSpanMs).toBeLessThanOrEqual(2 * LONGEST_SEGMENT_MS);

  const { replica } = tab.engine;
  const flood = Array.from({ length: 2000 }, (_, index) => (index % 2 ? 1000 + index : 2));
  for (let sequence = 2; sequence < 1000; sequence += 1)
    replica.receive(['Feed', ['p:1', 100, sequence, flood]]);
  expect(replica.model.odds.get(2)?.Value).toBe(2999);

  const lines = exportLog(tab.engine);
  expect(lines.join('').length).toBeLessThan(MAX_SEGMENT_SIZE);
  expect((await replay(save(lines))).odds.get(2)?.Value).toBe(2999);
});

test('an export that would be too large leaves channels out, and says so', async () => {
  const { tab } = recordingWorld(20);
  const warnings: string[] = [];

  expect(exportLog(tab.engine, 3000).join('').length).toBeLessThanOrEqual(3000);
  await foldLog(exported(tab, 3000), (warning) => warnings.push(warning));
  expect(warnings).toEqual([expect.stringContaining('1 channels did not fit')]);
});

test('the figures count changes, a resync and a late heartbeat', () => {
  const { world, tab } = recordingWorld();
  world.backend.publish(prices('a', 2000, 1600));
  world.run(1);
  expect(feedFigures(tab.engine)).toMatchObject({
    ...{ state: 'live', resyncs: 0, matches: 1, prices: 2 },
    channels: { lists: 1, books: 1, unsynced: 0 },
    total: { changes: 2 },
    perSecond: { changes: 2 / 1.25 },
  });

  tab.engine.meter.noteConnection('WebSockets');
  tab.engine.replica.receive(['Feed', ['p:1', 100, 9, []]]);
  tab.engine.heartbeat([world.clock.now() - 700, 0]);
  expect(feedFigures(tab.engine)).toMatchObject({ resyncs: 1, lagMs: 700, channels: { unsynced: 1 } });
});

describe('a file', () => {
  const { world, tab } = recordingWorld();
  for (const price of [2000, 2100]) {
    world.backend.publish(prices('a', price));
    world.run(1);
  }
  const text = exportLog(tab.engine).join('');

  test.each([
    ['as exported', text],
    ['in gzip', gzipSync(text)],
    ['from Windows', Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}\r\n`, 'utf16le')],
  ])('%s is read', async (_, content) => {
    const [match] = await foldLog(folder.write(Buffer.from(content)), () => {});

    expect(match?.markets[0]?.odds[0]).toEqual({
      sourceId: '2',
      title: 'home',
      price: '2.10',
      result: 'PENDING',
    });
  });

  test.each([
    ['is empty', ''],
    ['is not a feed log', '{"op":"mcm"}'],
    ['is a version 2 log', text.replace('"Version":1', '"Version":2')],
    ['damaged header: StartedAt', text.replace('"StartedAt":"', '"StartedAt":"x')],
    ['is truncated', text.slice(0, text.lastIndexOf('\n', text.length - 2))],
    ['may be truncated', text.slice(0, -5)],
    ['truncated gzip', gzipSync(text).subarray(0, -20)],
    ['more than one log', text + text],
    ['the kind one of', text.replace('"Feed"', '"User"')],
    ['a damaged Feed', text.replace('[2,2100]', '[2,"2.1"]')],
    ['Match.Name: Invalid character', text.replace('"Name":"a"', '"Name":"\\u0000"')],
    ['malformed event', text.replace('"DateOfMatch":"', '"DateOfMatch":"never')],
    ['out of sequence for p:1', text.replace('"p:1",100,3', '"p:1",100,4')],
  ])('is refused with "%s"', async (words, content) => {
    const opening = openLogSource({ id: 'test', file: folder.write(Buffer.from(content)), speed: 1 });

    await expect(opening).rejects.toThrow(words);
    await expect(opening).rejects.toBeInstanceOf(UserError);
  });
});
