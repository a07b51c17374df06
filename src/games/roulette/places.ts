import { type OutsideSpot, ROULETTE_SPOTS } from '#core/games/roulette.ts';

/** On the table as it lies when wide, in numbers' cells: zero on the left, and the outside bets below. */
export interface Place {
  readonly spot: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** It lies on the line between cells, and shows only its chip. */
  readonly isLine: boolean;
}

const OUTSIDE_HEIGHT = 0.8;
const LINE_WIDTH = 0.3;
export const TABLE_SIZE = { width: 14, height: 3 + 2 * OUTSIDE_HEIGHT };

const EVEN_CHANCES: readonly OutsideSpot[] = ['low', 'even', 'red', 'black', 'odd', 'high'];

const columnOf = (number: number): number => Math.ceil(number / 3);
const rowOf = (number: number): number => (3 - (number % 3)) % 3;
const middleOf = (values: readonly number[]): number => (Math.min(...values) + Math.max(...values) + 1) / 2;

function cell(spot: string, x: number, y: number, width = 1, height = 1): Place {
  return { spot, x, y, width, height, isLine: false };
}

function placeInside(spot: string, numbers: readonly number[]): Place {
  const [first = 0] = numbers;
  if (numbers.length === 1)
    return first === 0 ? cell(spot, 0, 0, 1, 3) : cell(spot, columnOf(first), rowOf(first));

  const rows = numbers.filter((number) => number > 0).map(rowOf);
  const x = middleOf(numbers.map(columnOf));
  // A bet on whole streets lies on the edge by the dozens.
  const y = new Set(rows).size === 3 ? 3 : middleOf(rows);
  const [width, height] = [x, y].map((at) => (Number.isInteger(at) ? LINE_WIDTH : 1 - LINE_WIDTH)) as [
    number,
    number,
  ];

  return { spot, x: x - width / 2, y: y - height / 2, width, height, isLine: true };
}

export const PLACES: readonly Place[] = [
  ...[...ROULETTE_SPOTS]
    .filter(([spot]) => /^\d/.test(spot))
    .map(([spot, numbers]) => placeInside(spot, numbers)),
  ...[1, 2, 3].map((column) => cell(`column-${column}`, 13, rowOf(column))),
  ...[1, 2, 3].map((dozen) => cell(`dozen-${dozen}`, dozen * 4 - 3, 3, 4, OUTSIDE_HEIGHT)),
  ...EVEN_CHANCES.map((spot, place) => cell(spot, 1 + place * 2, 3 + OUTSIDE_HEIGHT, 2, OUTSIDE_HEIGHT)),
];
