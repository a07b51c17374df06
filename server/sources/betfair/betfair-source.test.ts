import { rmSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { LineResult } from '#core/leg.ts';
import { availabilityOf } from '#feed/availability.ts';
import type { FeedModel } from '#feed/model.ts';
import type { SourceUpdate } from '#server/sources/source.ts';
import { fakeClock } from '#tests/support/fake-clock.ts';
import {
  AWAY,
  at,
  DRAW,
  define,
  HOME,
  type RecordingFolder,
  recordingFolder,
  runners,
  settle,
  trade,
} from '#tests/support/recording.ts';
import { openBetfairSource } from './betfair-source.ts';
import { type WatchedStep, watch } from './testing/watch.ts';

const folder = recordingFolder();
afterAll(folder.remove);

const OPENING = at(0, define(), trade({ [HOME]: 2, [AWAY]: 3, [DRAW]: 3 }));

function open(
  lines: Parameters<RecordingFolder['write']>[0],
  speed = 1,
  from: 'start' | 'in-play' = 'start',
) {
  return openBetfairSource({ id: 'recording', file: folder.write(lines), speed, from });
}

function timesOf(steps: readonly WatchedStep[], kind: SourceUpdate['kind']): number[] {
  return steps
    .filter(({ updates }) => updates.some((update) => update.kind === kind))
    .map(({ atMs }) => atMs);
}

function resultsOf(model: FeedModel): LineResult[] {
  return [...model.odds.values()].map((odd) => odd.Result);
}

/** What a player sees of the home price, each time that it changes. */
async function storyOf(...options: Parameters<typeof open>): Promise<string[]> {
  const story: string[] = [];
  let last = '';

  await watch(await open(...options), fakeClock(), 100_000, ({ atMs }, { model }) => {
    const [odd] = model.odds.values();
    const [match] = model.matches.values();
    const state = odd ? `${match?.Info.Status} ${availabilityOf(model, odd)} ${odd.Value}` : '';
    if (state !== last) story.push(`${atMs} ${state}`);
    last = state;
  });
  return story;
}

test('a match plays from its opening to its result, at the chosen speed', async () => {
  const lines = [
    OPENING,
    at(20, trade({ [HOME]: 1.9 })),
    at(60, define({ inPlay: true })),
    at(90, settle(HOME)),
  ];

  expect(await storyOf(lines, 10)).toEqual([
    '0 not-started open 2000',
    '2000 not-started open 1900',
    '6000 in-play open 1900',
    '9000 finished closed 1900',
  ]);
});

test('a suspension and a 503 show even when they end in the same instant', async () => {
  const blips = [at(1, define({ status: 'SUSPENDED' })), at(1, define()), { op: 'mcm', status: 503 }, at(1)];

  expect(await storyOf([OPENING, ...blips, at(2)])).toEqual([
    '0 not-started open 2000',
    '1000 not-started suspended 2000',
    '1000 not-started open 2000',
    '1000 not-started stale 2000',
    '1000 not-started open 2000',
    '2000 postponed closed 2000',
  ]);
});

test('from in-play shows nothing of the earlier lines but their sum', async () => {
  const lines = [
    OPENING,
    at(900, trade({ [HOME]: 1.5 })),
    at(3600, define({ inPlay: true })),
    at(3605, settle(HOME)),
  ];

  expect(await storyOf(lines, 1, 'in-play')).toEqual(['0 in-play open 1500', '5000 finished closed 1500']);
  await expect(open([OPENING], 1, 'in-play')).rejects.toThrow('never goes in play');
});

test('a slow catch-up keeps yielding, and is not alive', async () => {
  const early = Array.from({ length: 100 }, (_, second) => at(second, trade({ [HOME]: 2 })));
  const source = await open([OPENING, ...early, at(200, define({ inPlay: true }))], 1, 'in-play');
  const clock = fakeClock();
  const slowClock = {
    ...clock,
    now() {
      clock.advance(20);
      return clock.now();
    },
  };
  const { steps, longestSilenceMs } = await watch(source, slowClock, 20_000);

  expect(timesOf(steps, 'health')[0]).toBeGreaterThan(2000);
  expect(longestSilenceMs).toBeLessThanOrEqual(1000);
});

test('start times and bet delays follow the clock and the speed', async () => {
  const { model, startMs } = await watch(
    await open([at(0, define({ betDelay: 5 })), at(99)], 20),
    fakeClock(),
    0,
  );

  expect([...model.matches.values()]).toMatchObject([
    { DateOfMatch: new Date(startMs + 3000).toISOString() },
  ]);
  expect([...model.odds.values()][0]?.market.BetDelayMs).toBe(250);
});

test('a slow reader causes no drift, and gaps and the end are never silent', async () => {
  const clock = fakeClock();
  const source = await open([
    OPENING,
    ...[10, 20, 600].map((second) => at(second, trade({ [HOME]: second }))),
  ]);
  const { steps, longestSilenceMs } = await watch(source, clock, 700_000, () => clock.advance(70));

  expect(timesOf(steps, 'prices').map((atMs) => Math.floor(atMs / 100))).toEqual([0, 100, 200, 6000]);
  expect(longestSilenceMs).toBeLessThanOrEqual(1000);
  expect(steps.at(-1)?.atMs).toBeGreaterThanOrEqual(700_000);
});

test('an earlier recording that is joined on plays at its own pace', async () => {
  const lines = [0, 5, 4, -9000, -8990].map((second) => at(second, define()));
  const { steps } = await watch(await open(lines), fakeClock(), 20_000);

  expect(timesOf(steps, 'market')).toEqual([0, 5000, 5000, 5000, 15_000]);
});

test('the end of a recording voids what is undecided, and nothing else', async () => {
  const { WIN, LOST, CANCELLED } = LineResult;
  const halfDecided = define(
    { eventId: '2', status: 'CLOSED', runners: runners({ [HOME]: 'WINNER' }) },
    '1.3',
  );
  const source = await open([at(0, settle(HOME, {}, '1.1'), define({}, '1.2'), halfDecided)]);
  const { model } = await watch(source, fakeClock(), 1000);

  expect([...model.matches.values()].map((match) => match.Info.Status)).toEqual(['abandoned', 'finished']);
  expect(resultsOf(model)).toEqual([
    WIN,
    LOST,
    LOST,
    CANCELLED,
    CANCELLED,
    CANCELLED,
    WIN,
    CANCELLED,
    CANCELLED,
  ]);
});

test('the preview is the match odds that trade most, even if they come late', async () => {
  const total = define({ marketType: 'OVER_UNDER_25' }, '1.1');
  const source = await open([
    at(0, total, define({}, '1.2')),
    at(1, define({}, '1.3'), trade({ [HOME]: 2 }, '1.3')),
  ]);
  const { steps } = await watch(source, fakeClock(), 2000);
  const markets = steps.flatMap(({ updates }) =>
    updates.flatMap((update) => (update.kind === 'market' ? [update.market] : [])),
  );

  expect(markets.map(({ isPreview }) => isPreview)).toEqual([false, false, true]);
});

test('each play has fresh keys, and none resumes', async () => {
  const source = await open([OPENING]);
  const plays = [await watch(source, fakeClock(), 0), await watch(source, fakeClock(), 0)];
  const keys = plays.flatMap(({ catalogue }) => [...catalogue.matchesOf(source.id)].map(({ key }) => key));

  expect(new Set(keys).size).toBe(2);
  expect(source.canResume({ key: keys[0] ?? '', resumeState: null })).toBe(false);
});

test('a damaged line is reported once', async () => {
  const { warnings } = await watch(await open([OPENING, '{"op":', at(1)]), fakeClock(), 2000);

  expect(warnings).toEqual([expect.stringContaining('line 2')]);
});

test('a file that goes away after opening ends the play with a warning', async () => {
  const file = folder.write([OPENING]);
  const source = await openBetfairSource({ id: 'recording', file, speed: 1, from: 'start' });
  rmSync(file);

  expect((await watch(source, fakeClock(), 2000)).warnings).toEqual([expect.stringContaining('ends early')]);
});
