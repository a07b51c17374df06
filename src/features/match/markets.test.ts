import { expect, test, vi } from 'vitest';
import { type MarketSpecifications, MarketType, type OutcomeKey } from '#contract/market.ts';
import { sportType } from '#contract/sports.ts';
import type { MarketView } from '#contract/worker.ts';

vi.stubGlobal('location', { pathname: '/en/live' });
vi.stubGlobal('document', { querySelector: () => null });
vi.stubGlobal('window', new EventTarget());
await (await import('#client/i18n.ts')).loadTexts('match');
const { outcomeName } = await import('#widgets/names.ts');
const { cutLadder, groupMarkets } = await import('./market-groups.ts');
const { inOrderOfPlay } = await import('#widgets/market-families.ts');
const { arrange } = await import('./market-layouts.ts');

const MATCH = { HomeTeamName: 'Ash', AwayTeamName: 'Elm', SportType: sportType('soccer') };
let lastId = 0;

/** Outcomes are written `key`, `key=title` or `=title`. */
function market(Type: MarketType, outcomes: string, more: Partial<MarketSpecifications> = {}): MarketView {
  const odds = outcomes.split(' ').map((outcome) => {
    const [key, Title = ''] = outcome.split('=');
    return { ID: ++lastId, Outcome: (key || null) as OutcomeKey | null, Title, SpecialBetValue: null };
  });
  const MarketSpecifications = { Type, Period: 'match', Number: 2, ...more } as const;

  return {
    ...{ ID: ++lastId, Name: 'In its own words', MarketSpecifications, Rank: 0, Winners: 3, odds },
    ...{ Status: 'open', Lock: null, book: 'preview', isSettled: false },
  };
}

/** The card as text: its headings, and then its rows. */
function picture(shown: MarketView): string[] {
  const { headings, cells, columnCount } = arrange(MATCH, shown);
  const rows: string[][] = [];

  cells.forEach(({ label, place }, index) => {
    const row = place ? place.row - 1 : Math.floor(index / columnCount);
    const column = place?.column ?? (index % columnCount) + 1;
    rows[row] = Object.assign(rows[row] ?? [], { [column === 'all' ? 0 : column - 1]: label });
  });
  return [headings, ...rows].filter((row) => row.length > 0).map((row) => row.join('|'));
}

interface Case {
  readonly types: readonly (keyof typeof MarketType)[];
  readonly outcomes: string;
  readonly Line?: number;
  readonly picture: readonly string[];
  /** Of the first outcome, as the slip shows it. */
  readonly name: string;
}

const CASES: readonly Case[] = [
  {
    types: [
      'ASIAN_HANDICAP',
      'GAME_HANDICAP',
      'POINT_HANDICAP',
      'MAP_HANDICAP',
      'ROUND_HANDICAP',
      'KILL_HANDICAP',
    ],
    outcomes: 'away home',
    Line: -0.75,
    picture: ['Ash|Elm', '-0.75|+0.75'],
    name: 'Elm +0.75',
  },
  { types: ['ASIAN_HANDICAP'], outcomes: 'away home', Line: 0, picture: ['Ash|Elm', '0|0'], name: 'Elm 0' },
  {
    types: ['HANDICAP'],
    outcomes: 'away home draw',
    Line: 1,
    picture: ['Ash|Draw|Elm', '+1|+1|-1'],
    name: 'Elm -1',
  },
  {
    types: [
      'TOTAL',
      'TOTAL_GAMES',
      'TOTAL_POINTS',
      'TOTAL_MAPS',
      'TOTAL_ROUNDS',
      'TOTAL_KILLS',
      'TOTAL_CORNERS',
      'TOTAL_CARDS',
    ],
    outcomes: 'under over',
    Line: 2.25,
    picture: ['Over|Under', '2.25|2.25'],
    name: 'Under 2.25',
  },
  {
    types: ['OUTRIGHT', 'RACE_WINNER', 'PLACE'],
    outcomes: '=Fox =Owl =Hen',
    picture: ['Fox|Owl', 'Hen'],
    name: 'Fox',
  },
  { types: ['HEAD_TO_HEAD'], outcomes: '=Fox =Owl', picture: ['Fox|Owl'], name: 'Fox' },
  {
    types: ['CORRECT_SCORE'],
    outcomes: '=2:1 other =0:1 =2:0 =1-0 =0:0 =1:2',
    picture: ['Ash|Draw|Elm', '1–0|0–0|0–1', '2–0||1–2', '2–1', 'Any other'],
    name: '2:1',
  },
  { types: ['CORRECT_SCORE'], outcomes: '=0:2 =2:0', picture: ['Ash|Elm', '2–0|0–2'], name: '0:2' },
  {
    types: ['DOUBLE_CHANCE'],
    outcomes: 'home-or-draw home-or-away draw-or-away',
    picture: ['Ash or draw|Ash or Elm|Draw or Elm'],
    name: 'Ash or draw',
  },
  { types: ['WINNER_2_WAY', 'DRAW_NO_BET'], outcomes: 'away home', picture: ['Ash|Elm'], name: 'Elm' },
  { types: ['WINNER_3_WAY'], outcomes: 'draw away home', picture: ['Ash|Draw|Elm'], name: 'Draw' },
  { types: ['ODD_EVEN'], outcomes: 'odd even', picture: ['Odd|Even'], name: 'Odd' },
  {
    types: [
      'BOTH_TEAMS_TO_SCORE',
      'CLEAN_SHEET',
      'WIN_TO_NIL',
      'WIN_BOTH_HALVES',
      'WIN_EITHER_HALF',
      'SCORE_IN_BOTH_HALVES',
      'OVERTIME',
      'PROPOSITION',
    ],
    outcomes: 'no yes',
    picture: ['Yes|No'],
    name: 'No',
  },
  {
    types: ['HALF_TIME_FULL_TIME'],
    outcomes: 'away/home away/draw away/away home/home home/draw home/away draw/home draw/draw draw/away',
    picture: [
      'Ash|Draw|Elm',
      ...['Home', 'Draw', 'Away'].map((side) => Array(3).fill(`${side} at half time`).join('|')),
    ],
    name: 'Elm / Ash',
  },
  {
    types: ['EXACT_TOTAL', 'TOTAL_RANGE'],
    outcomes: '=0 =1 =2 =3-4 =5+',
    picture: ['0|1|2', '3-4|5+'],
    name: '0',
  },
  {
    types: ['WINNING_MARGIN'],
    outcomes: 'home=11+ home=2 draw away=1-5',
    picture: ['Ash|Draw|Elm', 'By 2|Draw|By 1-5', 'By 11+'],
    name: 'Ash by 11+',
  },
  {
    types: ['RESULT_AND_TOTAL'],
    outcomes: 'home/under home/over away/over away/under',
    Line: 2.5,
    picture: ['Ash|Elm', 'Over 2.5|Over 2.5', 'Under 2.5|Under 2.5'],
    name: 'Ash / Under 2.5',
  },
  {
    types: ['RESULT_AND_BOTH_TO_SCORE'],
    outcomes: 'draw/no draw/yes home/yes home/no',
    picture: ['Ash|Draw', 'Yes|Yes', 'No|No'],
    name: 'Draw / No',
  },
  {
    types: ['TOTAL_AND_BOTH_TO_SCORE'],
    outcomes: 'over/yes over/no under/yes under/no',
    Line: 2.5,
    picture: ['Over 2.5 / Yes|Over 2.5 / No', 'Under 2.5 / Yes|Under 2.5 / No'],
    name: 'Over 2.5 / Yes',
  },
  {
    types: ['TEAMS_TO_SCORE'],
    outcomes: 'home away both neither',
    picture: ['Only Ash|Only Elm', 'Both|Neither'],
    name: 'Only Ash',
  },
  {
    types: ['HIGHEST_SCORING_HALF'],
    outcomes: 'first-half second-half equal',
    picture: ['1st half|2nd half|Equal'],
    name: '1st half',
  },
  { types: ['NEXT_GOAL'], outcomes: 'away home neither', picture: ['Ash|Neither|Elm'], name: 'Elm' },
  {
    types: ['OTHER', 'TOTAL', 'CORRECT_SCORE', 'WINNING_MARGIN'],
    outcomes: '=Rain =Shine',
    picture: ['Rain|Shine'],
    name: 'Rain',
  },
];

test('the cases cover every market type', () => {
  expect(new Set(CASES.flatMap(({ types }) => types))).toEqual(new Set(Object.keys(MarketType)));
});

test.each(CASES.flatMap((given) => given.types.map((type) => ({ type, ...given }))))(
  '$type of $outcomes',
  (given) => {
    const shown = market(
      MarketType[given.type],
      given.outcomes,
      given.Line === undefined ? {} : { Line: given.Line },
    );

    expect(picture(shown)).toEqual(given.picture);
    expect(shown.odds.map((odd) => outcomeName(MATCH, shown, odd))[0]).toBe(given.name);
    expect(groupMarkets(MATCH, [shown])[0]?.name).toMatch(/^[^{}]+$/);
  },
);

test("a type that the page does not know is shown in its source's words", () => {
  const shown = market(99 as MarketType, '=Rain =Shine');

  expect(picture(shown)).toEqual(['Rain|Shine']);
  expect(groupMarkets(MATCH, [shown, market(MarketType.OTHER, 'yes no')])).toMatchObject([
    { name: 'In its own words', category: 'other' },
    { name: 'In its own words (2)', category: 'other' },
  ]);
});

test('lines share a card in rising order, apart from those of another period or side', () => {
  const total = (more: Partial<MarketSpecifications>) => market(MarketType.TOTAL, 'over under', more);
  const groups = groupMarkets(MATCH, [
    total({ Line: 10.5 }),
    total({ Line: 1.5, Period: 'first-half' }),
    total({ Line: 9.5 }),
    total({ Line: 0.5, Competitor: 'away' }),
  ]);

  expect(
    groups.map(({ name, markets }) => [name, ...markets.map((line) => line.MarketSpecifications.Line)]),
  ).toEqual([
    ['Total', 9.5, 10.5],
    ['1st half · Total', 1.5],
    ['Total: Elm', 0.5],
  ]);
});

test('handicaps with a draw do not share a table with those without', () => {
  const lines = [
    market(MarketType.HANDICAP, 'home away', { Line: 0.5 }),
    market(MarketType.HANDICAP, 'home draw away', { Line: 1 }),
  ];

  expect(groupMarkets(MATCH, lines).map(({ name }) => name)).toEqual(['Handicap', 'Handicap (3-way)']);
});

test.each([
  [9, 6, 1, [4, 5, 6, 7, 8]],
  [9, 0, null, [0, 1, 2, 3, 4]],
  [9, null, 8, [4, 5, 6, 7, 8]],
  [9, null, null, [2, 3, 4, 5, 6]],
  [6, 0, null, [0, 1, 2, 3, 4, 5]],
])('of %i lines with main %s and even %s, those shown are %j', (length, main, even, shown) => {
  const lines = Array.from({ length }, (_, Line) =>
    market(MarketType.TOTAL, 'over under', { Line, IsMainLine: Line === main }),
  );
  const groups = groupMarkets(
    MATCH,
    lines,
    lines.filter((_, line) => line === even).map(({ ID }) => ID),
  );

  expect(groups.flatMap(cutLadder).map((line) => line.MarketSpecifications.Line)).toEqual(shown);
});

test('periods come in the order of play', () => {
  expect(inOrderOfPlay(['frame-10', 'first-half', 'frame-9', 'match', 'frame-9'])).toEqual([
    'match',
    'first-half',
    'frame-9',
    'frame-10',
  ]);
});
