import { afterAll, describe, expect, test } from 'vitest';
import {
  AWAY,
  at,
  DRAW,
  define,
  HOME,
  MARKET_ID,
  type RecordingFolder,
  recordingFolder,
  runners,
  settle,
  trade,
} from '#tests/support/recording.ts';
import { foldRecording } from './fold-recording.ts';
import { MAX_HELD_MARKETS } from './stream-state.ts';

const folder = recordingFolder();
afterAll(folder.remove);

async function marketsOf(lines: Parameters<RecordingFolder['write']>[0], warn = (_: string) => {}) {
  return (await foldRecording(folder.write(lines), warn)).flatMap((match) => match.markets);
}

const offer = (fields: object, id = HOME) => ({ id: MARKET_ID, rc: [{ id, ...fields }] });
const atb = (...entries: number[][]) => offer({ atb: entries });
const batb = (...entries: number[][]) => offer({ batb: entries });

test.each([
  ['the highest back offer', [atb([2, 5], [2.5, 1], [1.5, 9])], '2.50'],
  ['the next offer once size 0 removes one', [atb([2, 5], [2.5, 1]), atb([2.5, 0])], '2.00'],
  ['level 0, wherever it stands', [batb([1, 3, 5], [0, 3.1, 5], [2, 2.9, 5])], '3.10'],
  ['level 0 of the virtual ladder', [offer({ bdatb: [[0, 1.005, 5]] })], '1.005'],
  ['kept by an empty list', [batb([0, 3, 5]), batb()], '3.00'],
  ['withdrawn by [0, 0, 0]', [batb([0, 3, 5], [1, 2, 5]), batb([0, 0, 0])], null],
  ['the last trade where there are no ladders', [trade({ [HOME]: 4 }), offer({ tv: 9 })], '4.00'],
  ['withdrawn by ltp 0', [trade({ [HOME]: 4 }), trade({ [HOME]: 0 })], null],
  ['not the last trade beside an emptied ladder', [atb([2, 5]), trade({ [HOME]: 4 }), atb([2, 0])], null],
  [
    'not the last trade once another runner has a ladder',
    [trade({ [HOME]: 4 }), offer({ atb: [[2, 5]] }, AWAY)],
    null,
  ],
  ['replaced by an image', [atb([3, 5]), { ...atb([2, 5]), img: true }], '2.00'],
  ['withdrawn by an image without it', [atb([3, 5]), { ...trade({ [HOME]: 4 }), img: true }], null],
  ['kept by a closed market', [atb([3, 5]), settle(AWAY)], '3.00'],
  ['not moved by the same runner in another market', [atb([3, 5]), trade({ [HOME]: 9 }, '1.2')], '3.00'],
])('a price is %s', async (_, changes, price) => {
  const [market] = await marketsOf([define(), ...changes].map((change, second) => at(second, change)));

  expect(market?.odds[0]?.price).toBe(price);
});

test.each([
  [4, 'open'],
  [5, 'suspended'],
  [6, 'suspended'],
])('version %i after version 5 leaves the market %s', async (version, status) => {
  const lines = [at(0, define({ version: 5 })), at(1, define({ version, status: 'INACTIVE' }))];

  expect(await marketsOf(lines)).toMatchObject([{ status }]);
});

test.each([
  [
    'while it is open',
    [define({ runners: runners({ [AWAY]: 'REMOVED' }) })],
    ['PENDING', 'REFUND', 'PENDING'],
  ],
  ['again after it closed', [settle(HOME), settle(DRAW)], ['LOST', 'LOST', 'WIN']],
  ['and undecided again', [settle(HOME), define()], ['PENDING', 'PENDING', 'PENDING']],
])('a market is decided %s', async (_, changes, results) => {
  const [market] = await marketsOf(changes.map((change, second) => at(second, change)));

  expect(market?.odds.map((odd) => odd.result)).toEqual(results);
});

test('a runner is its id and its handicap', async () => {
  const lines = [0, -0.25].map((hc) => ({ id: HOME, hc, ltp: 2 - hc }));
  const [market] = await marketsOf([at(0, { ...define({ runners: lines }), rc: lines })]);

  expect(market?.odds).toEqual([
    { sourceId: '11', title: 'Runner 11', price: '2.00', result: 'PENDING' },
    { sourceId: '11:-0.25', title: 'Runner 11', price: '2.25', result: 'PENDING' },
  ]);
});

test('prices wait for a definition, but only for so many markets', async () => {
  const early = Array.from({ length: MAX_HELD_MARKETS + 1 }, (_, index) =>
    trade({ [HOME]: 2 }, `1.${index}`),
  );
  const warnings: string[] = [];
  const lines = [at(0, ...early), at(1, define({}, '1.0'), define({}, '1.1'))];
  const markets = await marketsOf(lines, (warning) => warnings.push(warning));

  expect(markets.map((market) => market.odds[0]?.price)).toEqual([null, '2.00']);
  expect(warnings).toEqual([expect.stringContaining('have no definition')]);
});

describe('an image of the whole stream', () => {
  const before = at(0, define({}, '1.1'), trade({ [HOME]: 2 }, '1.1'), define({ eventId: '2' }, '1.2'));
  const image = (marketId: string, segmentType?: string) => ({
    ...at(1, define({}, marketId)),
    ct: 'SUB_IMAGE',
    segmentType,
  });

  test('replaces every match, market and price', async () => {
    const matches = await foldRecording(folder.write([before, image('1.1')]), () => {});

    expect(matches).toMatchObject([{ markets: [{ sourceId: '1.1', odds: [{ price: null }, {}, {}] }] }]);
  });

  test('may come in segments, and the next one starts afresh', async () => {
    const lines = [before, image('1.3', 'SEG_START'), image('1.4'), image('1.5', 'SEG_END')];

    expect((await marketsOf(lines)).map((market) => market.sourceId)).toEqual(['1.3', '1.4', '1.5']);
    expect(await marketsOf([...lines, image('1.6')])).toMatchObject([{ sourceId: '1.6' }]);
  });
});
