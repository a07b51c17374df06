import { expect, test } from 'vitest';
import { MarketType } from '#contract/market.ts';
import { LineResult } from '#core/leg.ts';
import { AWAY, at, DRAW, define, HOME, runners } from '#tests/support/recording.ts';
import { parseMessage } from './message.ts';
import { Translator } from './translator.ts';

function translate(...definitions: Record<string, unknown>[]) {
  const changes = definitions.map((fields, index) => define(fields, `1.${index}`));
  const parsed = parseMessage(JSON.stringify(at(0, ...changes)));
  if (!parsed.ok || !parsed.value) throw new Error('The test wrote a damaged line.');

  const staging = { keyPrefix: '', speed: 1, mainMarketIds: new Set<string>(), startsAtMs: () => 0 };
  const translator = new Translator(staging, () => {});
  translator.apply(parsed.value);
  const updates = translator.takeUpdates();

  return {
    matches: updates.flatMap((update) => (update.kind === 'match' ? [update.match] : [])),
    markets: updates.flatMap((update) => (update.kind === 'market' ? [update.market] : [])),
    verdicts: updates.flatMap((update) => (update.kind === 'settlement' ? update.verdicts : [])),
  };
}

const named = (...names: string[]) => names.map((name, id) => ({ id, name }));
const NAMELESS = { eventName: undefined, name: undefined, runners: [{ id: 1 }, { id: 2 }] };

test.each([
  [{}, { sport: 'soccer', teams: { home: 'Harbour Town', away: 'Mill Lane' }, isOutright: false }],
  [
    { eventName: 'Owls @ Bears', eventTypeId: '7522' },
    { sport: 'basketball', teams: { home: 'Bears', away: 'Owls' } },
  ],
  [NAMELESS, { name: 'Event 900', teams: null, isOutright: false, category: { name: 'United Kingdom' } }],
  [
    { eventName: 'Dunes Open', eventTypeId: '3', marketType: 'TOP_5_FINISH' },
    { sport: 'golf', isOutright: true },
  ],
  [
    { eventName: 'Heath 1st May', eventTypeId: '7', marketType: 'WIN' },
    { teams: null, isOutright: false },
  ],
  [
    { eventTypeId: '99', countryCode: '?' },
    { sport: 'specials', category: { name: 'International' } },
  ],
])('%j describes the match', (fields, match) => {
  expect(translate(fields).matches).toMatchObject([match]);
});

test('each race of a meeting is a match', () => {
  const race = (marketType: string, hour: number) => ({
    eventTypeId: '7',
    marketType,
    marketTime: `2021-05-01T${hour}:00:00Z`,
  });

  expect(translate(race('WIN', 14), race('PLACE', 14), race('WIN', 15)).matches).toHaveLength(2);
});

test.each([
  [
    'MATCH_ODDS',
    ['The Draw', 'Mill Lane', 'Harbour Town'],
    { Type: MarketType.WINNER_3_WAY },
    ['2 home', '0 draw', '1 away'],
  ],
  ['MATCH_ODDS', ['Somebody', 'Mill Lane'], { Type: MarketType.WINNER_2_WAY }, ['0 undefined', '1 away']],
  [
    'OVER_UNDER_25',
    ['Under 2.5 Goals', 'Over 2.5 Goals'],
    { Type: MarketType.TOTAL, Line: 2.5 },
    ['1 over', '0 under'],
  ],
  ['FIRST_HALF_GOALS_05', ['Over 0.5 Goals'], { Period: 'first-half', Line: 0.5 }, ['0 over']],
  ['HALF_TIME_FULL_TIME', ['Draw/Mill Lane'], { Type: MarketType.HALF_TIME_FULL_TIME }, ['0 draw/away']],
  ['OVER_UNDER_85_CORNR', ['Over 8.5 Corners'], { Type: MarketType.OTHER }, ['0 undefined']],
  [undefined, ['Yes'], { Type: MarketType.OTHER }, ['0 undefined']],
])('%s with runners %j gets its keys', (marketType, names, specifications, outcomes) => {
  const [market] = translate({ marketType, runners: named(...names) }).markets;

  expect(market?.specifications).toMatchObject(specifications);
  expect(market?.outcomes.map(({ key, outcome }) => `${key} ${outcome}`)).toEqual(outcomes);
});

test('markets rank in the order of a match page', () => {
  const order = [
    'MATCH_ODDS',
    'OVER_UNDER_25',
    'OVER_UNDER_105',
    'HALF_TIME',
    'SENDING_OFF',
    'ASIAN_HANDICAP',
  ];
  const { markets } = translate(
    ...order.toReversed().map((marketType) => ({ marketType, name: marketType })),
  );

  expect(markets.sort((left, right) => left.rank - right.rank).map(({ name }) => name)).toEqual(order);
});

test('missing names are made from ids', () => {
  const { markets } = translate(NAMELESS, { ...NAMELESS, marketType: undefined });

  expect(markets.map(({ name }) => name)).toEqual(['Match odds (1.0)', 'Market 1.1']);
});

test.each([
  [{ bettingType: 'ASIAN_HANDICAP_DOUBLE_LINE' }, true],
  [{ bettingType: 'ASIAN_HANDICAP_SINGLE_LINE' }, true],
  [{ bettingType: 'LINE' }, true],
  [{ marketType: 'EACH_WAY' }, true],
  [{}, false],
])('%j is display-only: %s', (fields, isDisplayOnly) => {
  expect(translate(fields).markets).toMatchObject([{ isDisplayOnly }]);
});

const { WIN, LOST, REFUND } = LineResult;

test.each([
  ['WINNER', {}, { result: WIN, deadHeat: { places: 1, tied: 2 } }],
  ['WINNER', { numberOfWinners: 2 }, { result: WIN }],
  ['PLACED', { numberOfWinners: 2 }, { result: WIN }],
  ['PLACED', { numberOfWinners: 2, marketType: 'EACH_WAY' }, { result: LOST }],
  ['REMOVED_VACANT', {}, { result: REFUND }],
])('%s beside a winner in %j is %j', (status, fields, verdict) => {
  const decided = runners({ [HOME]: status, [AWAY]: 'WINNER', [DRAW]: 'LOSER' });

  expect(translate({ ...fields, runners: decided }).verdicts[0]).toEqual([`${HOME}`, verdict]);
});

test('a hidden runner is not shown', () => {
  const [market] = translate({ runners: runners({ [DRAW]: 'HIDDEN' }) }).markets;

  expect(market?.outcomes.map(({ outcome }) => outcome)).toEqual(['home', 'away']);
});
