import { z } from 'zod';
import { type Incident, type Match, type MatchInfo, MatchType, type Score } from '#contract/match.ts';
import type { SelectionTerms } from '#contract/tickets.ts';
import { marketDefinition, numberedPeriod, oddDefinition } from './market.ts';
import { codes, schemaOf } from './schema-of.ts';

const matchStatus = z
  .union([
    z.enum([
      'not-started',
      'in-play',
      'first-half',
      'half-time',
      'second-half',
      'break',
      'overtime',
      'extra-innings',
      'finished',
      'abandoned',
      'postponed',
    ]),
    numberedPeriod,
  ])
  .meta({ id: 'MatchStatus' });

export const score = schemaOf<Score>('Score')(z.object({ HomeScore: z.number(), AwayScore: z.number() }));

export const infoFields = {
  Status: matchStatus,
  HomeScore: z.number().optional(),
  AwayScore: z.number().optional(),
  PeriodScores: z.array(score).optional(),
  IsClockStarted: z
    .boolean()
    .optional()
    .describe('A running clock reads `ClockCorrection + (now - ClockStartTime) * ClockRate`.'),
  ClockStartTime: z.number().optional().describe('Server time, in ms since 1970.'),
  ClockCorrection: z.number().optional().describe('Match time in ms.'),
  ClockRate: z.number().optional(),
  IsCountDown: z.boolean().optional().describe('The time that has run is taken from the correction.'),
  StreamUrl: z.string().optional(),
  StreamType: z.enum(['video', 'iframe']).optional(),
};
export const matchInfo = schemaOf<MatchInfo>('MatchInfo')(z.object(infoFields));

export const incident = schemaOf<Incident>('Incident')(
  z.object({
    Kind: z.enum(['score', 'shot', 'corner', 'card', 'out']),
    Side: z.enum(['home', 'away']),
    Period: matchStatus,
    Points: z.number().optional().describe('What a `score` was worth, if not 1.'),
    Minute: z.number().optional(),
  }),
);

export const grouping = z
  .object({
    ID: z.int(),
    Name: z.string(),
    Alias: z.string(),
    Rank: z.number(),
    TopTournaments: z.boolean().optional().describe('Whether the site promotes the tournament.'),
  })
  .meta({ id: 'Grouping' });

export const sportType = z
  .object({
    ID: z.int(),
    Alias: z.string(),
    OriginalName: z.string(),
    Rank: z.number(),
    SportSystemID: z.int().describe("The sport's own id, except that all esports share 66."),
  })
  .meta({ id: 'SportType' });

export const groupingFields = { SportType: sportType, Category: grouping, Tournament: grouping };

const headingFields = {
  ID: z.int(),
  SourceID: z.string(),
  Type: codes('MatchType', MatchType),
  Name: z.string(),
  HomeTeamName: z.string().nullable().describe('Null for a race or an outright.'),
  AwayTeamName: z.string().nullable(),
  HomeTeamLogo: z.string().optional().describe('The address of a picture.'),
  AwayTeamLogo: z.string().optional(),
  DateOfMatch: z.string().describe('ISO 8601, in UTC.'),
  ...groupingFields,
  IsOutright: z.boolean(),
};

export const matchFields = {
  ...headingFields,
  Version: z.int().describe('Rises with each change. Where two lists hold a match, the higher one counts.'),
  IsFinished: z.boolean(),
  MarketsCount: z.int().describe('Markets that are not closed.'),
  Info: matchInfo,
};
export const match = schemaOf<Match>('Match')(z.object(matchFields));

export const selectionFields = {
  Match: z.object(headingFields).meta({ id: 'MatchHeading' }),
  Market: marketDefinition,
  Odd: oddDefinition,
  Score: score.nullable().describe('The score when it was picked in play.'),
};
export const selectionTerms = schemaOf<SelectionTerms>('SelectionTerms')(z.object(selectionFields));
