import { createHash } from 'node:crypto';
import { LIST_KINDS, listChannel } from '#contract/channels.ts';
import { type Grouping, listKindOf, type Match } from '#contract/match.ts';
import { SPORT_ALIASES, sportType } from '#contract/sports.ts';
import type { SourceGrouping, SourceMatch } from '#server/sources/source.ts';

/** The part of a list entry that only a source's `match` update changes. */
export type MatchHeading = Omit<Match, 'Version' | 'Type' | 'IsFinished' | 'MarketsCount' | 'Info'>;

export function headingOf(id: number, sourceId: string, match: SourceMatch): MatchHeading {
  const { sport, category, tournament, logos } = match;

  return {
    ID: id,
    SourceID: sourceId,
    Name: match.name,
    HomeTeamName: match.teams?.home ?? null,
    AwayTeamName: match.teams?.away ?? null,
    ...(logos?.home && { HomeTeamLogo: logos.home }),
    ...(logos?.away && { AwayTeamLogo: logos.away }),
    DateOfMatch: new Date(match.startsAtMs).toISOString(),
    SportType: sportType(sport),
    Category: groupingOf(category, [sport, category.name]),
    Tournament: groupingOf(tournament, [sport, category.name, tournament.name]),
    IsOutright: match.isOutright,
  };
}

export function listOf(match: Match): string {
  return listChannel(listKindOf(match), match.SportType.Alias);
}

/** Clients ask for the lists in this order, so the top of the first screen arrives first. */
export function inLoadingOrder(lists: Iterable<string>): string[] {
  const order = LIST_KINDS.flatMap((kind) => SPORT_ALIASES.map((sport) => listChannel(kind, sport)));

  return [...lists].sort((left, right) => order.indexOf(left) - order.indexOf(right));
}

// An id from the path needs no table, and is the same for every source and database.
function groupingOf({ name, rank, isTop }: SourceGrouping, path: readonly string[]): Grouping {
  const id = createHash('sha256').update(JSON.stringify(path)).digest().readUIntBE(0, 6);
  const words = name
    .normalize('NFKD')
    .replace(/\p{Mark}/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g);

  return {
    ID: id,
    Name: name,
    Alias: words?.join('-') ?? String(id),
    Rank: rank,
    ...(isTop && { TopTournaments: true }),
  };
}
