import { expect, test } from 'vitest';
import {
  findWins,
  judgeLine,
  judgeScatters,
  linesOf,
  type Machine,
  type SlotSymbol,
  slotGame,
  symbolsFrom,
} from './slot.ts';
import { SLOTS } from './slot-machines.ts';

/** Sums `value` over every way of taking one item from each list. Equal items are visited once, with their weight. */
function sumOverAll<Item>(
  lists: readonly Item[][],
  value: (items: Item[]) => number,
  taken: Item[] = [],
): number {
  const list = lists[taken.length];
  if (!list) return value(taken);

  return [...new Set(list)].reduce(
    (total, item) =>
      total + list.filter((each) => each === item).length * sumOverAll(lists, value, [...taken, item]),
    0,
  );
}

const stopsOf = (reel: string) => [...reel].map((_, stop) => stop);

/** In line stakes, over every combination of stops. Each line passes every combination of symbols equally often. */
function totalWon(machine: Machine): number {
  const symbols = machine.reels.map((reel) => [...reel] as SlotSymbol[]);
  const scatters = machine.reels.map((reel) =>
    stopsOf(reel).map((stop) => symbolsFrom(reel, stop).filter((symbol) => symbol === 'S').length),
  );

  return (
    machine.lineCount * sumOverAll(symbols, (line) => judgeLine(machine, line).lineStakes) +
    sumOverAll(scatters, (counts) =>
      judgeScatters(
        machine,
        counts.reduce((total, count) => total + count),
      ),
    )
  );
}

test.each(Object.entries(SLOTS))(
  '%s returns what it states, over every combination of stops',
  (_name, { machine }) => {
    const spins = machine.reels.reduce((count, reel) => count * reel.length, 1);

    expect(((100 * totalWon(machine)) / (spins * machine.lineCount)).toFixed(2)).toBe(machine.returnPercent);
  },
);

test('that count agrees with playing every spin of a small machine', () => {
  const machine = { ...SLOTS['scarab-dunes'].machine, reels: ['ASGB', 'GWAS', 'SAGWB', 'WBSG', 'GSAW'] };
  const paid = sumOverAll(machine.reels.map(stopsOf), (stops) =>
    Number(slotGame(machine).payout('spin', 10n, stops)),
  );

  expect(paid).toBeGreaterThan(0);
  expect(paid).toBe(totalWon(machine));
});

test.each(Object.entries(SLOTS))(
  '%s pays whole minor units on distinct lines, and keeps to its rules',
  (_name, { machine }) => {
    expect(new Set(linesOf(machine).map(String)).size).toBe(machine.lineCount);
    expect(
      Object.values(machine.linePays)
        .flat()
        .filter((pay) => (pay * 10) % machine.lineCount !== 0),
    ).toEqual([]);
    expect(machine.reels[0]).not.toContain('W');
    // Two scatters in one window could make six, for which there is no pay.
    for (const reel of machine.reels) expect(reel + reel).not.toMatch(/S.?S/);
  },
);

const DOUBLING: Machine = {
  ...SLOTS['scarab-dunes'].machine,
  linePays: { ...SLOTS['scarab-dunes'].machine.linePays, A: [10, 100, 1000] },
};

test.each([
  ['AAABA', 10],
  ['AAAAB', 100],
  ['AWWWW', 2000],
  ['AAABW', 10],
  ['AABAA', 0],
  ['BAAAA', 0],
  ['AASAA', 0],
  ['SWWWW', 0],
])('the line %s wins %i', (symbols, lineStakes) => {
  expect(judgeLine(DOUBLING, [...symbols] as SlotSymbol[]).lineStakes).toBe(lineStakes);
});

test('wins name their cells, also where a reel wraps round', () => {
  const machine = { ...DOUBLING, lineCount: 5, reels: ['SAB', 'CAS', 'ASD', 'EFG', 'GFE'] };
  const cells = (rows: number[]) => rows.map((row, reel) => ({ reel, row }));

  expect(findWins(machine, [0, 0, 2, 0, 0])).toEqual([
    { line: 0, lineStakes: 10, cells: cells([1, 1, 1]) },
    { line: null, lineStakes: 50, cells: cells([0, 2, 2]) },
  ]);
});
