import type { Side } from '#contract/market.ts';
import type { Chance } from '#server/sources/simulator/sport-model.ts';
import { type Goals, leaderOf, MAX_GOALS } from './goals.ts';
import { type OutcomeRule, TABLE_SIZE } from './outcome-rule.ts';

/** Less likely scores are left out, which is far below what the price ladder can show. */
const NEGLIGIBLE = 1e-7;

/** The probability of each final score of a period, by its cell in a table of scores. */
export interface ScoreOdds {
  readonly cells: readonly number[];
  readonly probabilities: readonly number[];
}

/** From `goals` on, each side adds a Poisson number of goals with the mean in `expected`. */
export function scoreOdds(goals: Goals, expected: Goals): ScoreOdds {
  const homeOdds = poisson(expected[0], MAX_GOALS - goals[0]);
  const awayOdds = poisson(expected[1], MAX_GOALS - goals[1]);
  const cells: number[] = [];
  const probabilities: number[] = [];

  homeOdds.forEach((homeProbability, home) => {
    awayOdds.forEach((awayProbability, away) => {
      if (homeProbability * awayProbability < NEGLIGIBLE) return;
      cells.push((goals[0] + home) * TABLE_SIZE + goals[1] + away);
      probabilities.push(homeProbability * awayProbability);
    });
  });
  return { cells, probabilities };
}

/** For each way the first half can end, the probability of that together with each final score. */
export function scoreOddsByLeader(firstHalf: ScoreOdds, expectedAfter: Goals): Record<Side, ScoreOdds> {
  const added = scoreOdds([0, 0], expectedAfter);
  const tables = { home: emptyTable(), draw: emptyTable(), away: emptyTable() };

  firstHalf.cells.forEach((cell, index) => {
    const away = cell % TABLE_SIZE;
    const table = tables[leaderOf([Math.floor(cell / TABLE_SIZE), away])];
    const probability = firstHalf.probabilities[index] ?? 0;

    for (let next = 0; next < added.cells.length; next += 1) {
      const step = added.cells[next] ?? 0;
      if (away + (step % TABLE_SIZE) > MAX_GOALS || cell + step >= table.length) continue;
      table[cell + step] = (table[cell + step] ?? 0) + probability * (added.probabilities[next] ?? 0);
    }
  });
  return { home: compact(tables.home), draw: compact(tables.draw), away: compact(tables.away) };
}

export function chanceOf(
  { wonShares, lostShares }: OutcomeRule,
  { cells, probabilities }: ScoreOdds,
): Chance {
  let win = 0;
  let loss = 0;

  for (let index = 0; index < cells.length; index += 1) {
    const cell = cells[index] ?? 0;
    const probability = probabilities[index] ?? 0;
    win += probability * (wonShares[cell] ?? 0);
    loss += probability * (lostShares[cell] ?? 0);
  }
  return { win, loss };
}

/** The probabilities of 0 up to `most`. */
export function poisson(mean: number, most: number): number[] {
  const probabilities: number[] = [];
  let probability = Math.exp(-mean);

  for (let count = 0; count <= most && (count < mean || probability >= NEGLIGIBLE); count += 1) {
    probabilities.push(probability);
    probability *= mean / (count + 1);
  }
  return probabilities;
}

function emptyTable(): number[] {
  return new Array<number>(TABLE_SIZE ** 2).fill(0);
}

function compact(table: readonly number[]): ScoreOdds {
  const cells: number[] = [];
  for (let cell = 0; cell < table.length; cell += 1) if ((table[cell] ?? 0) >= NEGLIGIBLE) cells.push(cell);

  return { cells, probabilities: cells.map((cell) => table[cell] ?? 0) };
}
