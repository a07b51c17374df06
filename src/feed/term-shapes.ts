import { flag, number, optional, shape, text, whole } from './shape.ts';

const grouping = shape({ ID: number, Name: text, Alias: text, Rank: number, TopTournaments: optional(flag) });

export const score = shape({ HomeScore: number, AwayScore: number });

export const matchHeading = {
  ID: whole,
  SourceID: text,
  Type: whole,
  Name: text,
  HomeTeamName: optional(text),
  AwayTeamName: optional(text),
  HomeTeamLogo: optional(text),
  AwayTeamLogo: optional(text),
  DateOfMatch: text,
  SportType: shape({ ID: number, Alias: text, OriginalName: text, Rank: number, SportSystemID: number }),
  Category: grouping,
  Tournament: grouping,
  IsOutright: flag,
};

export const marketTerms = {
  ID: whole,
  Name: text,
  MarketSpecifications: shape({
    Type: whole,
    Period: text,
    Competitor: optional(text),
    Line: optional(number),
    IsMainLine: optional(flag),
    Number: optional(whole),
  }),
  Rank: number,
  Winners: number,
};

export const oddTerms = {
  ID: whole,
  Outcome: optional(text),
  Title: text,
  SpecialBetValue: optional(number),
  OldValue: optional(whole),
};

export const areSelectionTerms = shape({
  Match: shape(matchHeading),
  Market: shape(marketTerms),
  Odd: shape(oddTerms),
  Score: optional(score),
});
