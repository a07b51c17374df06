// Markets that compare the halves. Each reads one number from a half's score, and the halves are independent.

import { MarketType, type OutcomeKey } from '#contract/market.ts';
import { LineResult } from '#core/leg.ts';
import { type Competitor, type Goals, MAX_GOALS, seenBy } from './goals.ts';
import { TABLE_SIZE } from './outcome-rule.ts';
import type { ScoreOdds } from './score-odds.ts';
import { isFirstHalfOver } from './situation.ts';
import { outcomeOf, type SoccerOffer, withoutRefund } from './soccer-market.ts';

type Read = (goals: Goals) => number;
type Wins = (first: number, second: number) => boolean;
type Outcome = readonly [key: OutcomeKey, title: string, wins: Wins];

const isAhead: Read = ([own, other]) => Number(own > other);
const hasScored: Read = ([own]) => Number(own > 0);
const inBoth: Wins = (first, second) => first + second === 2;
const inEither: Wins = (first, second) => first + second > 0;

export const HALF_COMPARISONS: readonly SoccerOffer[] = [
  onHalves('Highest-scoring half', { Type: MarketType.HIGHEST_SCORING_HALF }, ([home, away]) => home + away, [
    ['first-half', 'First half', (first, second) => first > second],
    ['equal', 'Equal', (first, second) => first === second],
    ['second-half', 'Second half', (first, second) => first < second],
  ]),
  ...forEachSide('Win both halves', MarketType.WIN_BOTH_HALVES, isAhead, inBoth),
  ...forEachSide('Win either half', MarketType.WIN_EITHER_HALF, isAhead, inEither),
  ...forEachSide('Score in both halves', MarketType.SCORE_IN_BOTH_HALVES, hasScored, inBoth),
];

function forEachSide(name: string, Type: MarketType, read: Read, holds: Wins): SoccerOffer[] {
  return (['home', 'away'] satisfies Competitor[]).map((side) =>
    onHalves(`${name} (${side})`, { Type, Competitor: side }, (goals) => read(seenBy(side, goals)), [
      ['yes', 'Yes', holds],
      ['no', 'No', (first, second) => !holds(first, second)],
    ]),
  );
}

function onHalves(
  name: string,
  specifications: SoccerOffer['specifications'],
  read: Read,
  outcomes: readonly Outcome[],
): SoccerOffer {
  const byCell = Array.from({ length: TABLE_SIZE ** 2 }, (_, cell) =>
    read([Math.floor(cell / TABLE_SIZE), cell % TABLE_SIZE]),
  );

  const withinReach = (goals: Goals, isOver: boolean): number[] => {
    if (isOver) return [read(goals)];

    const values = new Set<number>();
    for (let home = goals[0]; home <= MAX_GOALS; home += 1) {
      for (let away = goals[1]; away <= MAX_GOALS; away += 1)
        values.add(byCell[home * TABLE_SIZE + away] ?? 0);
    }
    return [...values];
  };

  // By value, with holes where there is none.
  const oddsOf = ({ cells, probabilities }: ScoreOdds): number[] => {
    const byValue: number[] = [];
    cells.forEach((cell, index) => {
      const value = byCell[cell] ?? 0;
      byValue[value] = (byValue[value] ?? 0) + (probabilities[index] ?? 0);
    });
    return byValue;
  };

  return {
    name,
    specifications,
    outcomes: outcomes.map(([key, title]) => outcomeOf(key, title)),

    grade(situation) {
      const firsts = withinReach(situation.firstHalf, isFirstHalfOver(situation));
      const seconds = withinReach(situation.secondHalf, situation.status === 'finished');

      return outcomes.map(([, , wins]) => {
        const can = (win: boolean) =>
          firsts.some((first) => seconds.some((second) => wins(first, second) === win));
        if (!can(true)) return LineResult.LOST;

        return can(false) ? LineResult.PENDING : LineResult.WIN;
      });
    },

    chances(outlook) {
      const [firsts, seconds] = [
        oddsOf(outlook.scoresOf('first-half')),
        oddsOf(outlook.scoresOf('second-half')),
      ];

      return outcomes.map(([, , wins]) => {
        let win = 0;
        firsts.forEach((share, first) => {
          win +=
            share *
            seconds.reduce((sum, probability, second) => sum + (wins(first, second) ? probability : 0), 0);
        });
        return withoutRefund(win);
      });
    },
  };
}
