import { MarketType } from '#contract/market.ts';
import { LineResult } from '#core/leg.ts';
import { wonOrLost } from './kind.ts';
import { poisson } from './score-odds.ts';
import { countOf } from './situation.ts';
import { outcomeOf, type SoccerOffer, withoutRefund } from './soccer-market.ts';

const COUNTED = {
  corner: { name: 'Total corners', Type: MarketType.TOTAL_CORNERS },
  card: { name: 'Total cards', Type: MarketType.TOTAL_CARDS },
};

/** It opens with the goal before it. */
export function nextGoal(number: number): SoccerOffer {
  const outcomes = [outcomeOf('home', '1'), outcomeOf('neither', 'No goal'), outcomeOf('away', '2')];

  return {
    name: `Goal ${number}`,
    specifications: { Type: MarketType.NEXT_GOAL, Number: number },
    outcomes,
    isOffered: ({ match }) => number <= match[0] + match[1] + 1,

    grade({ incidents, status }) {
      const scorer = incidents.filter(({ Kind }) => Kind === 'score')[number - 1]?.Side;
      if (!scorer && status !== 'finished') return outcomes.map(() => LineResult.PENDING);

      return outcomes.map(({ key }) => wonOrLost(key === (scorer ?? 'neither')));
    },

    chances(outlook) {
      const [home, away] = outlook.stillToCome('score');
      const none = Math.exp(-home - away);
      const perExpectedGoal = home + away > 0 ? (1 - none) / (home + away) : 0;

      return [home * perExpectedGoal, none, away * perExpectedGoal].map(withoutRefund);
    },
  };
}

/** On a half line. One above `highestAtStart` opens when the count is within three of it. */
export function totalOf(kind: keyof typeof COUNTED, line: number, highestAtStart: number): SoccerOffer {
  const { name, Type } = COUNTED[kind];

  return {
    name: `${name} ${line}`,
    specifications: { Type, Line: line },
    outcomes: [outcomeOf('over', 'Over'), outcomeOf('under', 'Under')].map((outcome) => ({
      ...outcome,
      line,
    })),
    isOffered: (situation) => line <= highestAtStart || line < countOf(kind, situation) + 3,

    grade(situation) {
      const isOver = countOf(kind, situation) > line;
      if (!isOver && situation.status !== 'finished') return [LineResult.PENDING, LineResult.PENDING];

      return [wonOrLost(isOver), wonOrLost(!isOver)];
    },

    chances(outlook) {
      const [home, away] = outlook.stillToCome(kind);
      const room = Math.floor(line - countOf(kind, outlook.situation));
      const under = poisson(home + away, room).reduce((sum, probability) => sum + probability, 0);

      return [1 - under, under].map(withoutRefund);
    },
  };
}
