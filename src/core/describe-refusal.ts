import { type Currency, formatAmount } from './money.ts';
import type { BetRefusal } from './refusal.ts';

const TEASER_OBSTACLES = {
  sport: 'Teasers are not offered on this sport.',
  market: 'A teaser takes only spreads and totals.',
  live: 'A teaser takes only matches that have not started.',
  'alternative-line': 'A teaser takes only main lines.',
  'quarter-line': 'A teaser takes no quarter lines.',
  'mixed-sports': 'All the legs of a teaser must be from one sport.',
} as const;

function selections(count: number): string {
  return count === 1 ? '1 selection' : `${count} selections`;
}

/** A refusal in plain English. */
export function describeRefusal(refusal: BetRefusal, currency: Currency): string {
  const amount = (minor: bigint) => `${formatAmount(minor, currency)} ${currency}`;

  switch (refusal.cause) {
    case 'too-few-legs':
      return `This bet needs at least ${selections(refusal.limit)}.`;
    case 'too-many-legs':
      return `This bet takes at most ${selections(refusal.limit)}.`;
    case 'repeated-leg':
      return 'The same selection is in the bet twice.';
    case 'clash':
      return 'Selections from one match, or an outright and anything from its tournament, cannot be combined.';
    case 'outright':
      return 'Outrights cannot be in if-bets, reverses or teasers.';
    case 'not-teasable':
      return TEASER_OBSTACLES[refusal.obstacle];
    case 'teaser-points':
      return `The teaser points on offer are ${refusal.offered.join(', ')}.`;
    case 'too-few-non-bankers':
      return `A system needs at least ${selections(refusal.limit)} that are not bankers.`;
    case 'impossible-size':
      return `This system has no size ${refusal.size}; its sizes are 1 to ${refusal.limit}.`;
    case 'too-many-lines':
      return `This system has ${refusal.lineCount} lines; the most is ${refusal.limit}.`;
    case 'banker-outside-system':
      return 'Only a system has bankers.';
    case 'free-bet-type':
      return 'A free bet must be a single or a combo.';
    case 'insurance-type':
      return 'Only a single or a combo can be insured.';
    case 'insured-free-bet':
      return 'A free bet cannot be insured.';
    case 'currency':
      return `Bets are not taken in ${currency}.`;
    case 'no-stake':
      return 'The bet needs a stake above zero.';
    case 'stake-too-low':
      return `The least stake is ${amount(refusal.limitMinor)} a line.`;
    case 'stake-too-high':
      return `The greatest total stake is ${amount(refusal.limitMinor)}.`;
    case 'cover':
      return `The insurance cover must be above zero and at most the stake, ${amount(refusal.limitMinor)}.`;
  }
}
