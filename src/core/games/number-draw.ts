import { revealGame } from './rules.ts';

export const BALLS: readonly number[] = Array.from({ length: 36 }, (_, place) => place + 1);
export const BALLS_DRAWN = 9;
export const TICKET_LIMIT = 1000;

/** Tenths of the stake, by how many numbers a ticket has, and then by how many of them are drawn. */
export const PRIZES: readonly (readonly number[])[] = [
  [],
  [0, 38],
  [0, 11, 92],
  [0, 10, 20, 200],
  [0, 0, 22, 70, 975],
  [0, 0, 10, 40, 200, 5300],
];
export const MAX_PICKS = PRIZES.length - 1;

/** A ticket's spot is its numbers in rising order, as `3-17-22`. */
export function ticketOf(numbers: readonly number[]): string {
  return numbers.toSorted((one, other) => one - other).join('-');
}

export const numbersOf = (spot: string): number[] => spot.split('-').map(Number);

export const numberDraw = revealGame<readonly number[]>({
  returnPercent: '95.0',
  limitOf(spot) {
    const numbers = BALLS.filter((ball) => numbersOf(spot).includes(ball));
    const isTicket = numbers.length > 0 && numbers.length <= MAX_PICKS && ticketOf(numbers) === spot;

    return isTicket ? TICKET_LIMIT : undefined;
  },
  takesOneSpot: true,
  reveal(draw) {
    const left = [...BALLS];

    return Array.from({ length: BALLS_DRAWN }).flatMap(() => left.splice(draw(left.length), 1));
  },
  payout(spot, stake, drawn) {
    const numbers = numbersOf(spot);
    const hits = numbers.filter((number) => drawn.includes(number)).length;

    return (stake * BigInt(PRIZES[numbers.length]?.[hits] ?? 0)) / 10n;
  },
});
