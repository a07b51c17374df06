export * from './bet.ts';
export * from './bet-type.ts';
export * from './bonus.ts';
export * from './cashout.ts';
export * from './check-bet.ts';
export { legRange, MAX_SINGLES } from './check-legs.ts';
export * from './check-rules.ts';
export * from './default-rules.ts';
export * from './describe-refusal.ts';
export * from './format-odds.ts';
export * from './grading.ts';
export * from './gross-return.ts';
export {
  type HouseRules,
  type Limits,
  limitMinor,
  rulesForCurrency,
  type TeaserTable,
} from './house-rules.ts';
export * from './insurance.ts';
export * from './leg.ts';
export * from './lines.ts';
export * from './max-stake.ts';
export * from './money.ts';
export * from './named-covers.ts';
export * from './odds-change.ts';
export * from './odds-format.ts';
export type { Outcome } from './outcome.ts';
export * from './parse-odds.ts';
export * from './price.ts';
export * from './price-bet.ts';
export * from './rational.ts';
export * from './refusal.ts';
export * from './selection.ts';
export type { Settlement } from './settle.ts';
export * from './slip.ts';
export * from './slip-actions.ts';
export type { SlipBet, SlipContext, UnreadableAmount } from './slip-bet.ts';
export * from './slip-max-stake.ts';
export { quoteSlip, type SlipProblem, type SlipQuote } from './slip-quote.ts';
export * from './slip-reducer.ts';
export { countLines, totalStake } from './stakes.ts';
export { MAX_SYSTEM_LINES, systemSizes } from './system.ts';
export {
  gradeTeaserLeg,
  type TeaserObstacle,
  teasedLine,
  teaserObstacle,
  teaserPointsOnOffer,
  teaserPrice,
} from './teaser.ts';
export * from './typed-amount.ts';
