export * from './bet-type.ts';
export * from './grading.ts';
export * from './leg.ts';
export * from './money.ts';
export * from './odds-change.ts';
export type { Outcome } from './outcome.ts';
export * from './price.ts';
export * from './rational.ts';
export * from './single.ts';
