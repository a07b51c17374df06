import { type OddsSpot, oddsGame } from './odds-game.ts';

export type Dice = readonly [number, number, number];

const FACES = [1, 2, 3, 4, 5, 6];

/** A bet's limit shrinks as its odds grow. In stake units. */
const EVEN_MONEY_LIMIT = 10_000;

/** The odds and return of each total up to 10. Those from 11 mirror them. */
const TOTALS = [
  [4, 62, '87.50'],
  [5, 31, '88.89'],
  [6, 18, '87.96'],
  [7, 12, '90.28'],
  [8, 8, '87.50'],
  [9, 7, '92.59'],
  [10, 6, '87.50'],
] as const;

export type SicBoKind =
  'small' | 'big' | 'odd' | 'even' | 'any-triple' | 'total' | 'single' | 'double' | 'triple' | 'two';

export interface SicBoBet extends OddsSpot<Dice> {
  /** Its kind and numbers, as `small`, `total-11` or `two-2-5`. */
  readonly spot: string;
  readonly kind: SicBoKind;
  readonly numbers: readonly number[];
}

export const totalOfDice = (dice: Dice): number => dice[0] + dice[1] + dice[2];
export const isTriple = (dice: Dice): boolean => dice[0] === dice[1] && dice[1] === dice[2];
const countFace = (dice: Dice, face: number): number => dice.filter((die) => die === face).length;

function bet(
  kind: SicBoKind,
  numbers: readonly number[],
  odds: number,
  returnPercent: string,
  wins: SicBoBet['wins'],
): SicBoBet {
  const limit = Math.ceil(EVEN_MONEY_LIMIT / odds / 100) * 100;

  return { spot: [kind, ...numbers].join('-'), kind, numbers, odds, limit, returnPercent, wins };
}

const evenMoney = (kind: SicBoKind, covers: (total: number) => boolean): SicBoBet =>
  bet(kind, [], 1, '97.22', (dice) => !isTriple(dice) && covers(totalOfDice(dice)));

const onTotal = (total: number, odds: number, returnPercent: string): SicBoBet =>
  bet('total', [total], odds, returnPercent, (dice) => totalOfDice(dice) === total);

/** In the order of the layout. */
export const SIC_BO_BETS: readonly SicBoBet[] = [
  evenMoney('small', (total) => total <= 10),
  evenMoney('odd', (total) => total % 2 === 1),
  evenMoney('even', (total) => total % 2 === 0),
  evenMoney('big', (total) => total > 10),
  ...FACES.map((face) => bet('double', [face], 11, '88.89', (dice) => countFace(dice, face) >= 2)),
  bet('any-triple', [], 30, '86.11', isTriple),
  ...FACES.map((face) => bet('triple', [face], 180, '83.80', (dice) => countFace(dice, face) === 3)),
  ...TOTALS.map(([total, odds, percent]) => onTotal(total, odds, percent)),
  ...TOTALS.map(([total, odds, percent]) => onTotal(21 - total, odds, percent)).reverse(),
  ...FACES.flatMap((low) =>
    FACES.slice(low).map((high) =>
      bet('two', [low, high], 6, '97.22', (dice) => dice.includes(low) && dice.includes(high)),
    ),
  ),
  ...FACES.map((face) => bet('single', [face], 1, '92.13', (dice) => countFace(dice, face))),
];

export const sicBo = oddsGame<Dice, string>(
  '97.22',
  Object.fromEntries(SIC_BO_BETS.map((each) => [each.spot, each])),
  (draw) => [draw(6) + 1, draw(6) + 1, draw(6) + 1],
);
