import { z } from 'zod';
import { ODDS_FORMATS } from '#core/odds-format.ts';
import { amount, count, flag, line, odds, oneOf, result, text } from './fields.ts';

export const SLIP_TYPES = ['single', 'combo', 'system', 'ifbet', 'reversebet', 'teaser'] as const;

export const typedInput = z.object(
  { type: oneOf([...SLIP_TYPES, 'odds']) },
  'must be a JSON object; give several as one a line, not as a list',
);

export const oddsInput = z.strictObject({ type: text, format: oneOf(ODDS_FORMATS), value: text });

const leg = z.strictObject(
  {
    odds: odds.nullish(),
    result: result.nullish(),
    market: oneOf(['handicap', 'over', 'under']).nullish(),
    line: line.nullish(),
    score: z.tuple([count(0), count(0)], 'must be [own, other]').nullish(),
    banker: flag,
    deadHeat: z
      .strictObject({ places: count(1), tied: count(1) }, 'must be like {"places":1,"tied":2}')
      .refine(({ places, tied }) => places <= tied, 'cannot have more places than are tied')
      .nullish(),
    match: text.nullish(),
  },
  'must be an object',
);
export type LegInput = z.output<typeof leg>;

export const slipInput = z.strictObject({
  type: oneOf(SLIP_TYPES),
  legs: z.array(leg, 'must be a list'),
  stake: amount.nullish(),
  stakes: z.record(z.string(), amount, 'must give a stake by size, as in {"2":"1.00"}').nullish(),
  mode: oneOf(['action', 'win-only']).nullish(),
  sport: oneOf(['american-football', 'basketball']).nullish(),
  points: text.nullish(),
  freeBet: flag,
  bonus: flag,
  cover: amount.nullish(),
  maxPayout: amount.refine((minor) => minor > 0n, 'must be above zero').nullish(),
});
export type SlipInput = z.output<typeof slipInput>;
