import { everyDays, everyMinutes, groupings, type Series } from './series.ts';

const LOTTERIES = [
  { name: 'Quick Five', frequency: everyMinutes(5), balls: 36, drawn: 5 },
  { name: 'Evening Six', frequency: everyDays(1, 20.5), balls: 49, drawn: 6 },
];
const DRAWS_NUMBERED = 10_000;

export const LOTTERY_SERIES: readonly Series[] = LOTTERIES.map(
  ({ name, frequency, balls, drawn }, index) => ({
    sport: 'lottery',
    ...groupings('Draws', name, index),
    ...frequency,
    lengthMs: 0,
    draw: (turn) => ({
      name: `${name}, draw ${turn % DRAWS_NUMBERED} (${drawn} of ${balls})`,
      format: { kind: 'lottery', balls, drawn },
    }),
  }),
);
