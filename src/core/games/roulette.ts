import { revealGame } from './rules.ts';

/** Clockwise from zero. */
export const WHEEL: readonly number[] = [
  0, 32, 15, 19, 4, 21, 2, 25, 17, 34, 6, 27, 13, 36, 11, 30, 8, 23, 10, 5, 24, 16, 33, 1, 20, 14, 31, 9, 22,
  18, 29, 7, 28, 12, 35, 3, 26,
];

const REDS = new Set([1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36]);
const NUMBERS = Array.from({ length: 36 }, (_, place) => place + 1);

/** A bet's limit grows with the numbers it covers, so each can win the same. */
const LIMIT_FOR_EACH_NUMBER = 500;

export function colourOf(pocket: number): 'red' | 'black' | 'green' {
  if (pocket === 0) return 'green';

  return REDS.has(pocket) ? 'red' : 'black';
}

const OUTSIDE = {
  'dozen-1': (number) => number <= 12,
  'dozen-2': (number) => number > 12 && number <= 24,
  'dozen-3': (number) => number > 24,
  'column-1': (number) => number % 3 === 1,
  'column-2': (number) => number % 3 === 2,
  'column-3': (number) => number % 3 === 0,
  low: (number) => number <= 18,
  even: (number) => number % 2 === 0,
  red: (number) => REDS.has(number),
  black: (number) => !REDS.has(number),
  odd: (number) => number % 2 === 1,
  high: (number) => number > 18,
} satisfies Record<string, (number: number) => boolean>;

export type OutsideSpot = keyof typeof OUTSIDE;

function insideBetsFrom(first: number): number[][] {
  const [startsRow, endsRow] = [first % 3 === 1, first % 3 === 0];
  const shapes = [
    [0],
    [0, 3],
    ...(endsRow
      ? []
      : [
          [0, 1],
          [0, 1, 3, 4],
        ]),
    ...(startsRow
      ? [
          [0, 1, 2],
          [0, 1, 2, 3, 4, 5],
        ]
      : []),
  ];

  return shapes
    .map((steps) => steps.map((step) => first + step))
    .filter((numbers) => numbers.every((number) => number <= 36));
}

const WITH_ZERO = [[0], [0, 1], [0, 2], [0, 3], [0, 1, 2], [0, 2, 3], [0, 1, 2, 3]];

/** The numbers that each spot covers. An inside bet is named by them, as `17` or `17-20`. */
export const ROULETTE_SPOTS: ReadonlyMap<string, readonly number[]> = new Map([
  ...[...WITH_ZERO, ...NUMBERS.flatMap(insideBetsFrom)].map(
    (numbers) => [numbers.join('-'), numbers] as const,
  ),
  ...Object.entries(OUTSIDE).map(([spot, covers]) => [spot, NUMBERS.filter(covers)] as const),
]);

export const roulette = revealGame<number>({
  returnPercent: '97.30',
  limitOf(spot) {
    const numbers = ROULETTE_SPOTS.get(spot);

    return numbers && numbers.length * LIMIT_FOR_EACH_NUMBER;
  },
  reveal: (draw) => draw(WHEEL.length),
  payout(spot, stake, pocket) {
    const numbers = ROULETTE_SPOTS.get(spot) ?? [];

    return numbers.includes(pocket) ? (stake * 36n) / BigInt(numbers.length) : 0n;
  },
});
