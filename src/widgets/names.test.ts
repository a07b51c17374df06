import { expect, test, vi } from 'vitest';
import { MarketType } from '#contract/market.ts';

vi.stubGlobal('location', { pathname: '/en/live' });
vi.stubGlobal('document', { querySelector: () => null });
vi.stubGlobal('window', new EventTarget());
const { outcomeName, shortOutcomeName } = await import('./names.ts');

const TEAMS = { HomeTeamName: 'Harbour Town', AwayTeamName: 'Mill Lane' };
const { TOTAL, ASIAN_HANDICAP, HALF_TIME_FULL_TIME, OTHER } = MarketType;

test.each([
  [TOTAL, 2.5, 'under', null, 'Under 2.5 Goals', 'Under 2.5', 'U 2.5'],
  [TOTAL, undefined, 'over', 2.25, '', 'Over 2.25', 'O 2.25'],
  [ASIAN_HANDICAP, -0.75, 'away', 0.75, '', 'Mill Lane +0.75', '2 +0.75'],
  [HALF_TIME_FULL_TIME, undefined, 'draw/home', null, 'X/1', 'Draw / Harbour Town', 'X/1'],
  [OTHER, undefined, null, null, 'Runner 58805', 'Runner 58805', '58805'],
] as const)('type %s, line %s, outcome %s', (Type, Line, Outcome, SpecialBetValue, Title, long, short) => {
  const market = {
    ID: 1,
    Name: '',
    Rank: 0,
    Winners: 1,
    MarketSpecifications: { Type, Period: 'match', Line },
  } as const;
  const odd = { ID: 2, Outcome, SpecialBetValue, Title };

  expect([outcomeName(TEAMS, market, odd), shortOutcomeName(market, odd)]).toEqual([long, short]);
});
