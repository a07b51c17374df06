import { z } from 'zod';
import {
  type Availability,
  type Market,
  type MarketDefinition,
  MarketType,
  type OddDefinition,
  type OutcomeKey,
} from '#contract/market.ts';
import { type DeadHeat, LineResult } from '#core/leg.ts';
import { codes, schemaOf } from './schema-of.ts';

export const numberedPeriod = z.templateLiteral([
  z.enum(['quarter', 'period', 'set', 'inning', 'map', 'leg', 'frame', 'round', 'end']),
  '-',
  z.int(),
]);

const SIDES = ['home', 'draw', 'away'] as const;
const TOTALS = ['over', 'under'] as const;
const ANSWERS = ['yes', 'no'] as const;

function pairs<First extends string, Second extends string>(
  firsts: readonly First[],
  seconds: readonly Second[],
): `${First}/${Second}`[] {
  return firsts.flatMap((first) => seconds.map((second) => `${first}/${second}` as const));
}

export const outcomeKey = schemaOf<OutcomeKey>('OutcomeKey')(
  z.enum([
    ...SIDES,
    ...TOTALS,
    ...ANSWERS,
    ...pairs(SIDES, [...SIDES, ...TOTALS, ...ANSWERS]),
    ...pairs(TOTALS, ANSWERS),
    ...(['home-or-draw', 'home-or-away', 'draw-or-away', 'odd', 'even', 'neither', 'both'] as const),
    ...(['first-half', 'second-half', 'equal', 'other'] as const),
  ]),
);

export const lineResult = codes('LineResult', LineResult);
export const deadHeat = schemaOf<DeadHeat>('DeadHeat')(z.object({ places: z.int(), tied: z.int() }));
export const marketStatus = z.enum(['open', 'suspended', 'closed']);

export const availability = schemaOf<Availability>('Availability')(
  z.enum(['open', 'stale', 'suspended', 'closed', 'display-only', 'unpriced']),
);

export const oddFields = {
  ID: z.int().describe('Unique over all matches, and never reused.'),
  Outcome: outcomeKey.nullable(),
  Title: z.string().describe("The source's text, for an outcome without a key."),
  SpecialBetValue: z.number().nullable().describe("The outcome's own handicap or total."),
  OldValue: z.int().optional().describe('What a boosted price was before its boost, in thousandths.'),
};
export const oddDefinition = schemaOf<OddDefinition>('OddDefinition')(z.object(oddFields));

const specifications = z
  .object({
    Type: codes('MarketType', MarketType),
    Period: z.union([
      z.enum(['match', 'regular-time', 'first-half', 'second-half', 'first-five-innings']),
      numberedPeriod,
    ]),
    Competitor: z.enum(['home', 'away']).optional().describe("Whose goals count, where not both sides'."),
    Line: z.number().optional().describe("A total's line, or the home side's handicap."),
    IsMainLine: z.boolean().optional(),
    Number: z.int().optional().describe('Which goal of the match, counted from 1.'),
  })
  .meta({ id: 'MarketSpecifications' });

export const marketFields = {
  ID: z.int(),
  Name: z.string().describe("The source's text, for a market of no known type."),
  MarketSpecifications: specifications,
  Rank: z.number().describe('Lower comes first.'),
  Winners: z.int().describe('How many outcomes will win; 0 where that is not fixed.'),
};
export const marketDefinition = schemaOf<MarketDefinition>('MarketDefinition')(z.object(marketFields));

export const marketStateFields = {
  Status: marketStatus,
  Lock: z
    .enum(['display-only', 'underround'])
    .nullable()
    .describe("Why the house takes no bets although the source's market may be open."),
  BetDelayMs: z.number(),
};

export const market = schemaOf<Market>('Market')(
  z.object({
    ...marketFields,
    ...marketStateFields,
    Odds: z.array(
      z.object({
        ...oddFields,
        Value: z.int().describe('The decimal price in thousandths; 0 while there is none.'),
        Result: lineResult,
      }),
    ),
  }),
);
