import { MarketType } from '#contract/market.ts';
import { createRandom, shuffled } from '#server/sources/simulator/random.ts';
import { chanceOf, defineMarket, type FixedMarket, verdictOf } from './event-market.ts';
import type { Format } from './event-plan.ts';

const LOW_NUMBERS = 10;

/** A question about the total of what each drawn ball counts for. */
interface Question {
  readonly text: string;
  readonly count: (ball: number) => number;
  readonly answers: readonly (readonly [title: string, isRight: (total: number) => boolean])[];
}

export function lotteryMarkets({ balls, drawn }: Format<'lottery'>, seed: number): FixedMarket[] {
  const drum = Array.from({ length: balls }, (_, index) => index + 1);
  const draw = shuffled(drum, createRandom(seed)).slice(0, drawn);

  const totals = questionsOf(balls, drawn).map(({ text, count, answers }, rank): FixedMarket => {
    const ways = waysByTotal(drum.map(count), drawn);
    const waysWhere = (test: (total: number) => boolean) =>
      ways.reduce((sum, own, total) => sum + (test(total) ? own : 0), 0);
    const total = draw.reduce((sum, ball) => sum + count(ball), 0);

    return {
      definition: defineMarket(
        rank,
        MarketType.PROPOSITION,
        text,
        answers.map(([title]) => title),
      ),
      isPrematchOnly: false,
      chances: answers.map(([, isRight]) => chanceOf(waysWhere(isRight) / waysWhere(() => true))),
      results: answers.map(([, isRight]) => verdictOf(isRight(total))),
    };
  });

  const numbers: FixedMarket = {
    definition: defineMarket(
      totals.length,
      MarketType.PROPOSITION,
      'Which numbers will be drawn?',
      drum.map(String),
      drawn,
    ),
    isPrematchOnly: false,
    chances: drum.map(() => chanceOf(drawn / balls)),
    results: drum.map((ball) => verdictOf(draw.includes(ball))),
  };
  return [...totals, numbers];
}

function questionsOf(balls: number, drawn: number): Question[] {
  const middle = Math.floor((drawn * (balls + 1)) / 2);
  const exactly = (count: number) => [String(count), (total: number) => total === count] as const;

  return [
    {
      text: `Will the numbers add up to more than ${middle}?`,
      count: (ball) => ball,
      answers: [
        ['Yes', (total) => total > middle],
        ['No', (total) => total <= middle],
      ],
    },
    {
      text: 'Will the numbers add up to an odd or an even total?',
      count: (ball) => ball % 2,
      answers: [
        ['Odd', (total) => total % 2 === 1],
        ['Even', (total) => total % 2 === 0],
      ],
    },
    {
      text: 'How many of the numbers will be odd?',
      count: (ball) => ball % 2,
      answers: Array.from({ length: drawn + 1 }, (_, count) => exactly(count)),
    },
    {
      text: `How many of the numbers will be ${LOW_NUMBERS} or lower?`,
      count: (ball) => Number(ball <= LOW_NUMBERS),
      answers: [exactly(0), exactly(1), exactly(2), ['3+', (total) => total >= 3]],
    },
  ];
}

/** For each total, in how many ways `drawn` of the values make it. */
function waysByTotal(values: readonly number[], drawn: number): number[] {
  const totals = Math.max(...values) * drawn + 1;
  // One row for each number of values taken.
  let rows = Array.from({ length: drawn + 1 }, (_, taken) =>
    Array.from({ length: totals }, (_, total) => Number(taken === 0 && total === 0)),
  );

  for (const value of values) {
    const without = rows;
    rows = without.map((row, taken) =>
      row.map((ways, total) =>
        taken > 0 && total >= value ? ways + (without[taken - 1]?.[total - value] ?? 0) : ways,
      ),
    );
  }
  return rows[drawn] ?? [];
}
