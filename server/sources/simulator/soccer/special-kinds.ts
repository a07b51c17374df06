import { MarketType, type OutcomeKey } from '#contract/market.ts';
import { LineResult } from '#core/leg.ts';
import { bandsFrom } from '#server/sources/simulator/stepped/bands.ts';
import { type Competitor, type Goals, seenBy } from './goals.ts';
import { type MarketKind, type OutcomeKind, plain, winsIf, wonOrLost } from './kind.ts';
import { BOTH_TEAMS_TO_SCORE, total, WINNER } from './market-kinds.ts';

const COMBINED_TOTAL = total(2.5);

export const EXACT_TOTAL = plain('Exact total', MarketType.EXACT_TOTAL, totalBands([0, 1, 2, 3, 4, 5, 6]));
export const TOTAL_RANGE = plain('Total range', MarketType.TOTAL_RANGE, totalBands([0, 2, 4, 6]));

export const WINNING_MARGIN = plain('Winning margin', MarketType.WINNING_MARGIN, [
  ...marginsOf('home'),
  winsIf('draw', 'X', ([home, away]) => home === away),
  ...marginsOf('away'),
]);

export const TEAMS_TO_SCORE = plain('Teams to score', MarketType.TEAMS_TO_SCORE, [
  winsIf('neither', 'Neither', ([home, away]) => home === 0 && away === 0),
  winsIf('home', 'Only 1', ([home, away]) => home > 0 && away === 0),
  winsIf('away', 'Only 2', ([home, away]) => home === 0 && away > 0),
  winsIf('both', 'Both', ([home, away]) => home > 0 && away > 0),
]);

export const COMBINED_KINDS = [
  combined(MarketType.RESULT_AND_TOTAL, WINNER, COMBINED_TOTAL),
  combined(MarketType.RESULT_AND_BOTH_TO_SCORE, WINNER, BOTH_TEAMS_TO_SCORE),
  combined(MarketType.TOTAL_AND_BOTH_TO_SCORE, COMBINED_TOTAL, BOTH_TEAMS_TO_SCORE),
];

export function cleanSheet(side: Competitor): MarketKind {
  return yesOrNo('Clean sheet', MarketType.CLEAN_SHEET, side, ([, other]) => other === 0);
}

export function winToNil(side: Competitor): MarketKind {
  return yesOrNo('Win to nil', MarketType.WIN_TO_NIL, side, ([own, other]) => own > 0 && other === 0);
}

function yesOrNo(
  name: string,
  Type: MarketType,
  side: Competitor,
  holds: (goals: Goals) => boolean,
): MarketKind {
  return {
    name: `${name} (${side})`,
    specifications: { Type, Competitor: side },
    outcomes: [
      winsIf('yes', 'Yes', (goals) => holds(seenBy(side, goals))),
      winsIf('no', 'No', (goals) => !holds(seenBy(side, goals))),
    ],
  };
}

function totalBands(starts: readonly number[]): OutcomeKind[] {
  return bandsFrom(starts).map(({ title, holds }) => ({
    key: title,
    title,
    grade: ([home, away]) => wonOrLost(holds(home + away)),
  }));
}

function marginsOf(side: Competitor): OutcomeKind[] {
  return bandsFrom([1, 2, 3]).map(({ title, holds }) => ({
    ...winsIf(side, title, ([home, away]) => holds(side === 'home' ? home - away : away - home)),
    key: `${side}-${title}`,
  }));
}

/** Neither part may have a refund. */
function combined(Type: MarketType, first: MarketKind, second: MarketKind): MarketKind {
  const line = first.specifications.Line ?? second.specifications.Line;
  const outcomes = first.outcomes.flatMap((one) =>
    second.outcomes.map((other) => {
      const bothWin = (goals: Goals) => [one, other].every(({ grade }) => grade(goals) === LineResult.WIN);

      return {
        ...winsIf(`${one.key}/${other.key}` as OutcomeKey, `${one.title} and ${other.title}`, bothWin),
        line,
      };
    }),
  );

  return {
    name: `${first.name} and ${second.name}`,
    specifications: { Type, ...(line !== undefined && { Line: line }) },
    outcomes,
  };
}
