import { MarketType, type Side } from '#contract/market.ts';
import { gradeLine } from '#core/grading.ts';
import { type Goals, leaderOf } from './goals.ts';
import { keyed, type MarketKind, type OutcomeKind, plain, winsIf, wonOrLost } from './kind.ts';

const SIDES = ['home', 'draw', 'away'] as const;
const SIDE_TITLES = { home: '1', draw: 'X', away: '2' };
const MAX_CORRECT_SCORE_GOALS = 4;

export const WINNER = plain(
  '1X2',
  MarketType.WINNER_3_WAY,
  SIDES.map((side) => leads(side)),
);

export const DOUBLE_CHANCE: MarketKind = {
  ...plain('Double chance', MarketType.DOUBLE_CHANCE, [
    winsIf('home-or-draw', '1X', (goals) => leaderOf(goals) !== 'away'),
    winsIf('home-or-away', '12', (goals) => leaderOf(goals) !== 'draw'),
    winsIf('draw-or-away', 'X2', (goals) => leaderOf(goals) !== 'home'),
  ]),
  winners: 2,
};

export const DRAW_NO_BET = plain('Draw no bet', MarketType.DRAW_NO_BET, [
  covers('home', 0),
  covers('away', 0),
]);

export const BOTH_TEAMS_TO_SCORE = plain('Both teams to score', MarketType.BOTH_TEAMS_TO_SCORE, [
  winsIf('yes', 'Yes', ([home, away]) => home > 0 && away > 0),
  winsIf('no', 'No', ([home, away]) => home === 0 || away === 0),
]);

export const ODD_EVEN = plain('Odd/even', MarketType.ODD_EVEN, [
  winsIf('odd', 'Odd', ([home, away]) => (home + away) % 2 === 1),
  winsIf('even', 'Even', ([home, away]) => (home + away) % 2 === 0),
]);

export const CORRECT_SCORE = plain('Correct score', MarketType.CORRECT_SCORE, [
  ...Array.from({ length: (MAX_CORRECT_SCORE_GOALS + 1) ** 2 }, (_, index) =>
    endsAt(Math.floor(index / (MAX_CORRECT_SCORE_GOALS + 1)), index % (MAX_CORRECT_SCORE_GOALS + 1)),
  ),
  winsIf('other', 'Other', (goals) => Math.max(...goals) > MAX_CORRECT_SCORE_GOALS),
]);

export const HALF_TIME_FULL_TIME = plain(
  'Half-time/full-time',
  MarketType.HALF_TIME_FULL_TIME,
  SIDES.flatMap((half) =>
    SIDES.map((full) => ({
      ...keyed(`${half}/${full}`, `${SIDE_TITLES[half]}/${SIDE_TITLES[full]}`, leads(full).grade),
      halfTimeLeader: half,
    })),
  ),
);

export function total(line: number, competitor?: 'home' | 'away'): MarketKind {
  const counted = ([home, away]: Goals): Goals => [
    competitor === 'away' ? 0 : home,
    competitor === 'home' ? 0 : away,
  ];
  const outcomes = [
    keyed('over', 'Over', (goals) => gradeLine('over', line, counted(goals))),
    keyed('under', 'Under', (goals) => gradeLine('under', line, counted(goals))),
  ];

  return {
    name: `${competitor ? { home: 'Home total', away: 'Away total' }[competitor] : 'Total'} ${line}`,
    specifications: { Type: MarketType.TOTAL, Line: line, ...(competitor && { Competitor: competitor }) },
    outcomes: outcomes.map((outcome) => ({ ...outcome, line })),
  };
}

export function threeWayHandicap(line: number): MarketKind {
  return handicap(
    'Handicap',
    MarketType.HANDICAP,
    line,
    SIDES.map((side) => leads(side, line)),
  );
}

/** On a half line. */
export function twoWayHandicap(line: number): MarketKind {
  return handicap('Handicap', MarketType.HANDICAP, line, [leads('home', line), leads('away', line)]);
}

export function asianHandicap(line: number): MarketKind {
  return handicap('Asian handicap', MarketType.ASIAN_HANDICAP, line, [
    covers('home', line),
    covers('away', -line),
  ]);
}

/** The draw carries the home side's line. */
function handicap(
  name: string,
  type: MarketType,
  line: number,
  outcomes: readonly OutcomeKind[],
): MarketKind {
  return {
    name: `${name} ${line > 0 ? '+' : ''}${line}`,
    specifications: { Type: type, Line: line },
    outcomes: outcomes.map((outcome) => ({ ...outcome, line: outcome.key === 'away' ? -line : line })),
  };
}

function leads(side: Side, homeHandicap = 0): OutcomeKind {
  return winsIf(side, SIDE_TITLES[side], ([home, away]) => leaderOf([home + homeHandicap, away]) === side);
}

function covers(side: 'home' | 'away', line: number): OutcomeKind {
  return keyed(side, SIDE_TITLES[side], ([home, away]) =>
    gradeLine('handicap', line, side === 'home' ? [home, away] : [away, home]),
  );
}

function endsAt(home: number, away: number): OutcomeKind {
  const title = `${home}:${away}`;

  return { key: title, title, grade: (goals) => wonOrLost(goals[0] === home && goals[1] === away) };
}
