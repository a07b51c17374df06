import { z } from 'zod';
import type {
  LinkedSport,
  LinkedTournament,
  PreviewedMatch,
  QuotedMarket,
  QuotedOdd,
} from '#contract/feed-entities.ts';
import { sourceKind } from './feed-events.ts';
import { lineResult, marketFields, marketStateFields, oddFields, outcomeKey } from './market.ts';
import { grouping, infoFields, matchFields, sportType } from './match.ts';
import { schemaOf } from './schema-of.ts';

const quotedOdd = schemaOf<QuotedOdd>('QuotedOdd')(
  z.object({
    ...oddFields,
    MarketID: z.int(),
    OldValue: z.string().optional().describe('What a boosted price was before its boost.'),
    Value: z.string().nullable().describe('A decimal string; null without a price.'),
    Result: lineResult,
    IsSuspended: z.boolean().describe('True whenever the odd cannot be bet, for any reason.'),
    disabled: z.boolean().describe('It is closed, unpriced or for display only.'),
    OriginalTitle: z.string(),
    TitleSuffix: z.string().describe("The outcome's line as text; empty without a line."),
    HeaderType: outcomeKey.nullable().describe('The column that it belongs under.'),
  }),
);

const marketHeading = z.object({ ...marketFields, ...marketStateFields });

export const quotedMarket = schemaOf<QuotedMarket>('QuotedMarket')(
  marketHeading.extend({ Odds: z.array(quotedOdd) }),
);

export const linkedSport = schemaOf<LinkedSport>('LinkedSport')(
  sportType.extend({ Name: z.string(), SportLink: z.string() }),
);

export const linkedTournament = schemaOf<LinkedTournament>('LinkedTournament')(
  grouping.extend({ SportTypeID: z.int(), SportCategoryID: z.int(), TournamentLink: z.string() }),
);

export const previewedMatch = schemaOf<PreviewedMatch>('PreviewedMatch')(
  z.object({
    ...matchFields,
    SportType: linkedSport,
    Category: grouping.extend({ OriginalName: z.string(), CategoryLink: z.string() }),
    Tournament: linkedTournament,
    Info: z.object({ ...infoFields, SportSystemID: z.int(), MatchMinute: z.number().nullable() }),
    SportSystemID: z.int(),
    SportTypeID: z.int(),
    SportCategoryID: z.int(),
    MatchLink: z.string(),
    Rank: z.number().describe("The tournament's."),
    StartDateJs: z.number().describe('`DateOfMatch` in ms since 1970.'),
    BettingSourceType: sourceKind.nullable(),
    IsActive: z.boolean().describe('Its source is alive.'),
    IsVisible: z.boolean().describe('It is not over, and has a market.'),
    isIncomplete: z.boolean().describe('It is announced, but no market has come yet.'),
    OutcomesCount: z.int(),
    ActiveOdds: z.int().describe('How many odds can be bet now.'),
    ActiveMarkets: z.int(),
    PreviewMarkets: z.array(marketHeading),
    PreviewMarketOrder: z.array(z.int()),
    PreviewOdds: z.array(quotedOdd),
  }),
);
