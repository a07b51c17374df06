import { expect, test, vi } from 'vitest';
import type { Incident, MatchStatus } from '#contract/match.ts';
import { priceScale, stepPath } from './chart-geometry.ts';
import { readInnings } from './innings.ts';
import { compareSides, spellsOf } from './run-of-play.ts';
import { streamAddress } from './stream-address.ts';

vi.stubGlobal('location', { pathname: '/en/live' });
vi.stubGlobal('document', { querySelector: () => null });
vi.stubGlobal('window', new EventTarget());
await (await import('#client/i18n.ts')).loadTexts('match');
const { periodColumns } = await import('#widgets/period-columns.ts');

const score = (Side: Incident['Side'], Period: MatchStatus, more?: Partial<Incident>): Incident => ({
  Kind: 'score',
  Side,
  Period,
  ...more,
});
const outs = (length: number, Side: Incident['Side'], Period: MatchStatus): Incident[] =>
  Array.from({ length }, () => ({ Kind: 'out', Side, Period }));

test.each<[MatchStatus, MatchStatus[], number, string]>([
  ['half-time', [], 1, 'H1'],
  ['set-3', [], 3, 'S1 S2 S3'],
  ['break', ['quarter-1'], 2, 'Q1 Q2'],
  ['overtime', ['period-1'], 4, 'P1 P2 P3 OT'],
  ['finished', ['first-half', 'overtime'], 3, 'H1 H2 OT'],
  ['frame-2', [], 2, '1 2'],
  ['in-play', [], 2, '1 2'],
])('in %s after %j, %i periods are headed %s', (Status, played, length, headings) => {
  const PeriodScores = Array.from({ length }, () => ({ HomeScore: 0, AwayScore: 0 }));
  const columns = periodColumns(
    { Status, PeriodScores },
    played.map((period) => score('home', period)),
  );

  expect(columns.map(({ label }) => label).join(' ')).toBe(headings);
});

test('three outs change the side at bat, and extra innings are counted from the outs', () => {
  const top = [score('away', 'inning-1', { Points: 2 }), ...outs(3, 'away', 'inning-1')];
  expect(readInnings(top, false)).toEqual({ runs: { away: [2], home: [0] }, atBat: 'home', outs: 0 });
  expect(readInnings(top, true).runs).toEqual({ away: [2], home: [] });

  const extra = [
    ...top,
    ...outs(3, 'home', 'inning-2'),
    ...outs(3, 'away', 'extra-innings'),
    score('home', 'extra-innings'),
    ...outs(2, 'home', 'extra-innings'),
  ];
  expect(readInnings(extra, false)).toEqual({
    runs: { away: [2, 0, 0], home: [0, 0, 1] },
    atBat: 'home',
    outs: 2,
  });
});

test('the sides are compared by what was reported, and by their scoring', () => {
  const scores = [
    score('away', 'in-play', { Points: 3 }),
    ...[2, 2].map((Points) => score('home', 'in-play', { Points })),
  ];

  expect(compareSides([...scores, score('away', 'in-play', { Kind: 'card' })])).toEqual([
    ['score', { home: 4, away: 3 }],
    ['card', { home: 0, away: 1 }],
    ['lead', { home: 1, away: 3 }],
    ['run', { home: 4, away: 3 }],
  ]);
});

test('the run of play loses no score, by the clock or without one', () => {
  const timed = spellsOf([
    score('home', 'first-half', { Minute: 1 }),
    score('away', 'second-half', { Minute: 90 }),
  ]);
  expect([timed.minutes, timed.spells[0]?.scored.home, timed.spells.at(-1)?.scored.away]).toEqual([90, 1, 1]);

  const untimed = spellsOf(Array.from({ length: 61 }, () => score('home', 'set-1')));
  expect([untimed.minutes, untimed.spells.reduce((sum, { scored }) => sum + scored.home, 0)]).toEqual([
    null,
    61,
  ]);
});

test.each([
  ['https://tv.example/1', 'https://tv.example/1'],
  ['streams/1.mp4', 'http://site.example/streams/1.mp4'],
  [' JavaScript:void 0', undefined],
  ['data:text/html,hello', undefined],
  ['http://', undefined],
  ['', undefined],
])('the stream "%s" plays from %s', (StreamUrl, href) => {
  expect(streamAddress({ StreamUrl }, 'http://site.example/en/live')?.href).toBe(href);
});

test.each([
  [1001, 1001],
  [1900, 1900],
  [1010, 1_000_000],
  [2155, 2465],
])('prices from %i to %i fit the chart with their ticks', (lowest, highest) => {
  const { ticks, share } = priceScale(lowest, highest);

  expect(ticks.length).toBeGreaterThan(1);
  expect([lowest, highest, ...ticks].map(share).filter((part) => !(part >= 0 && part <= 1))).toEqual([]);
});

test("the chart's line holds each price until the next, and breaks where there was none", () => {
  const points = [20, 30, 0, 40].map((price, timeMs) => ({ timeMs, price }));

  expect(stepPath(points, 9, Number, Number)).toBe('M0.0 20.0H1.0V30.0H2.0M3.0 40.0H9.0');
});
