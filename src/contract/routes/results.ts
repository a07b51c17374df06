import { z } from 'zod';
import type { MarketDefinition, OddDefinition } from '#contract/market.ts';
import type { Match } from '#contract/match.ts';
import { deadHeat, lineResult, marketFields, oddFields } from '#contract/schemas/market.ts';
import { groupingFields, match } from '#contract/schemas/match.ts';
import { schemaOf } from '#contract/schemas/schema-of.ts';
import type { DeadHeat, LineResult } from '#core/leg.ts';
import { id, pageInfo, paging, type Routes } from './route.ts';

export interface SettledOdd extends OddDefinition {
  /** PENDING only while the match is still on the feed. */
  readonly Result: LineResult;
  readonly DeadHeat?: DeadHeat;
}

export interface SettledMarket extends MarketDefinition {
  readonly Odds: readonly SettledOdd[];
}

export interface ResultTournament extends Pick<Match, 'SportType' | 'Category' | 'Tournament'> {
  /** Of the results that the request's filters let through. */
  readonly MatchesCount: number;
}

const settledOdd = schemaOf<SettledOdd>('SettledOdd')(
  z.object({ ...oddFields, Result: lineResult, DeadHeat: deadHeat.optional() }),
);
const settledMarket = schemaOf<SettledMarket>('SettledMarket')(
  z.object({ ...marketFields, Odds: z.array(settledOdd) }),
);
const resultTournament = schemaOf<ResultTournament>('ResultTournament')(
  z.object({ ...groupingFields, MatchesCount: z.int() }),
);

const matchResult = z.object({
  Match: match,
  Winners: z
    .array(settledOdd)
    .describe('Who won a finished match that has no score. There are several after a dead heat.'),
});
export type MatchResult = z.output<typeof matchResult>;

const queryId = z.coerce.number<number>().pipe(id);
const flag = z.stringbool({ truthy: ['true'], falsy: ['false'], error: 'expected true or false' });
const instant = z.iso.datetime({ offset: true, error: 'expected an instant, such as 2026-01-31T18:30:00Z' });

/** Answers hold keys that the page translates, so they are the same in every language. */
const language = z.string().max(40).optional();

const filters = z.object({
  langcode: language,
  Search: z.string().max(100).optional(),
  Sport: z
    .string()
    .regex(/^[a-z0-9-]{1,40}$/, 'expected an alias, such as ice-hockey')
    .optional(),
  IsEsport: z.union([z.boolean(), flag], { error: 'expected true or false' }).optional(),
  IsOutright: z.union([z.boolean(), flag], { error: 'expected true or false' }).optional(),
});
export type ResultFilters = Omit<z.output<typeof filters>, 'langcode'>;

/** `date` starts the player's day, and `EndDate` the next, if that is not 24 hours later. */
const day = { date: instant, EndDate: instant.optional() };
const ofTournament = filters.extend({ ...paging.shape, TournamentId: queryId });

const tournaments = z.object({
  Tournaments: z.array(resultTournament),
  IsTruncated: z.boolean().describe('True if there are more than an answer holds.'),
});
const matches = pageInfo.extend({ Items: z.array(matchResult) });
const markets = { Markets: z.array(settledMarket) };

export const resultRoutes = {
  'GET /api/results/tournaments': {
    summary: 'The tournaments with results in the last eight days.',
    access: 'anyone',
    input: filters,
    output: tournaments,
  },
  'GET /api/results/tournaments/ByDate': {
    summary: 'The tournaments with results on one day.',
    access: 'anyone',
    input: filters.extend(day),
    output: tournaments,
  },
  'GET /api/results/tournaments/ByMatch': {
    summary: 'The tournament of a match that is over.',
    access: 'anyone',
    input: z.object({ langcode: language, MatchId: queryId }),
    output: tournaments,
  },
  'GET /api/results/preview/byTournament': {
    summary: "A tournament's results in the last eight days, latest first.",
    access: 'anyone',
    input: ofTournament,
    output: matches,
  },
  'GET /api/results/preview/byTournamentAndDate': {
    summary: "A tournament's results on one day, latest first.",
    access: 'anyone',
    input: ofTournament.extend(day),
    output: matches,
  },
  'GET /api/results/preview/byId': {
    summary: 'A match that is over, with its settled preview markets.',
    access: 'anyone',
    input: z.object({ langcode: language, id: queryId }),
    output: matchResult.extend(markets),
  },
  'GET /api/results/alternative/byId': {
    summary: 'The other settled markets of a match that is over.',
    access: 'anyone',
    input: z.object({ langCode: language, Id: queryId }),
    output: z.object(markets),
  },
} as const satisfies Routes;
