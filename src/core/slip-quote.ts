import { checkBet } from './check-bet.ts';
import { type BetFigures, priceBet } from './price-bet.ts';
import type { BetRefusal } from './refusal.ts';
import type { Slip, SlipSelection } from './slip.ts';
import { draftBet, type SlipBet, type SlipContext, type UnreadableAmount } from './slip-bet.ts';

export type SlipProblem =
  | BetRefusal
  | { readonly name: 'PlaceBetInProgressException'; readonly cause: 'in-progress' }
  | {
      readonly name: null;
      readonly cause: 'unavailable' | 'odds-changed';
      readonly oddIds: readonly number[];
    }
  | ({ readonly name: 'InvalidStakeException'; readonly cause: 'unreadable-amount' } & UnreadableAmount)
  | { readonly name: 'InsufficientBalanceException'; readonly cause: 'balance'; readonly shortMinor: bigint };

export interface SlipQuote<Label> {
  /** The open tab as it stands, with the what-if results. */
  readonly draft: SlipBet<Label>;
  /** Null while the selections make no bet of this type. Otherwise the draft can be given to `listLines`. */
  readonly figures: BetFigures | null;
  /** Why it cannot be placed, the first thing to mend first. */
  readonly problems: readonly SlipProblem[];
  /** The bet to send; null while there is a problem. */
  readonly bet: SlipBet<Label> | null;
}

export function canBePriced(refusals: readonly BetRefusal[]): boolean {
  return !refusals.some(
    ({ cause }) =>
      cause === 'too-few-legs' ||
      cause === 'too-many-legs' ||
      cause === 'not-teasable' ||
      cause === 'teaser-points',
  );
}

function isAboutStake({ name }: BetRefusal): boolean {
  return name === 'InvalidStakeException' || name === 'MinimumAllowedStakeException';
}

export function quoteSlip<Label>(slip: Slip<Label>, context: SlipContext): SlipQuote<Label> {
  const { rules, balanceMinor, whatIf } = context;
  const { bet, unreadable } = draftBet(slip, context);
  const refusals = checkBet(bet, rules);

  const legs = bet.legs.map((leg) => ({ ...leg, result: whatIf?.[leg.selection.oddId] ?? leg.result }));
  const draft = { ...bet, legs };
  const figures = canBePriced(refusals) ? priceBet(draft, rules) : null;

  const problems: SlipProblem[] = [];
  const flag = (
    cause: 'unavailable' | 'odds-changed',
    applies: (selection: SlipSelection<Label>) => boolean,
  ) => {
    const oddIds = legs.filter((leg) => applies(leg.selection)).map((leg) => leg.selection.oddId);
    if (oddIds.length > 0) problems.push({ name: null, cause, oddIds });
  };

  if (context.isInProgress) problems.push({ name: 'PlaceBetInProgressException', cause: 'in-progress' });
  flag('unavailable', ({ isAvailable }) => !isAvailable);
  problems.push(...refusals.filter((refusal) => !isAboutStake(refusal)));
  flag('odds-changed', ({ price, acceptedPrice }) => price !== acceptedPrice);

  // The limits would only judge the zero that stands in for an unreadable amount.
  for (const amount of unreadable)
    problems.push({ name: 'InvalidStakeException', cause: 'unreadable-amount', ...amount });
  if (unreadable.length === 0) problems.push(...refusals.filter(isAboutStake));

  const costMinor = figures?.totalCostMinor ?? 0n;
  if (balanceMinor !== undefined && costMinor > 0n && costMinor > balanceMinor) {
    problems.push({
      name: 'InsufficientBalanceException',
      cause: 'balance',
      shortMinor: costMinor - balanceMinor,
    });
  }

  return { draft, figures, problems, bet: problems.length === 0 ? bet : null };
}
