import type {
  Heading,
  Listing,
  ListingRequest,
  MatchFilter,
  SportCount,
  TournamentCount,
} from '#contract/listing.ts';
import type { Match } from '#contract/match.ts';
import type { IndexEntry, MatchIndex } from './match-index.ts';

export function listingOf(index: MatchIndex, request: ListingRequest): Listing {
  const { sorting, skip = 0, take = Number.POSITIVE_INFINITY } = request;
  const found = (sorting === 'time' ? index.byTime : index.byCategory).filter(testOf(index, request));
  const headings: Heading[] = [];
  const places = new Map<number, number>();
  const rows: number[] = [];
  let lastTournamentId: number | undefined;

  for (const { match, matchId, tournamentId } of found.slice(skip, skip + take)) {
    if (tournamentId !== lastTournamentId) {
      const place = places.get(tournamentId) ?? headings.push(headingOf(match)) - 1;
      places.set(tournamentId, place);
      rows.push(~place);
      lastTournamentId = tournamentId;
    }
    rows.push(matchId);
  }
  return { headings, rows, total: found.length };
}

export function isSameListing(before: Listing | undefined, after: Listing | undefined): boolean {
  if (!before || !after) return before === after;

  return (
    before.total === after.total &&
    before.rows.length === after.rows.length &&
    before.rows.every((row, place) => row === after.rows[place]) &&
    JSON.stringify(before.headings) === JSON.stringify(after.headings)
  );
}

export function sportCounts(index: MatchIndex, filter: MatchFilter): SportCount[] {
  return countRuns(index, filter, 'sportId').map(({ first, count }) => ({ sport: first.SportType, count }));
}

export function tournamentCounts(index: MatchIndex, filter: MatchFilter): TournamentCount[] {
  return countRuns(index, filter, 'tournamentId').map(({ first, count }) => ({ ...headingOf(first), count }));
}

function countRuns(
  index: MatchIndex,
  filter: MatchFilter,
  field: 'sportId' | 'tournamentId',
): { first: Match; count: number }[] {
  const runs: { id: number; first: Match; count: number }[] = [];

  for (const entry of index.byCategory.filter(testOf(index, filter))) {
    const last = runs.at(-1);
    if (last?.id === entry[field]) last.count += 1;
    else runs.push({ id: entry[field], first: entry.match, count: 1 });
  }
  return runs;
}

function headingOf({ SportType, Category, Tournament, HomeTeamName }: Match): Heading {
  return { sport: SportType, category: Category, tournament: Tournament, hasSides: HomeTeamName !== null };
}

function testOf(index: MatchIndex, filter: MatchFilter): (entry: IndexEntry) => boolean {
  const { sections, isEsport, sport, category, tournament, isTop, fromMs, beforeMs, text } = filter;
  const tournamentIds = filter.tournamentIds && new Set(filter.tournamentIds);
  const foundIds = text === undefined ? undefined : index.words.find(text, filter.synonyms);

  return (entry) =>
    sections.includes(entry.section) &&
    (isEsport === undefined || entry.isEsport === isEsport) &&
    (fromMs === undefined || entry.startMs >= fromMs) &&
    (beforeMs === undefined || entry.startMs < beforeMs) &&
    (tournamentIds === undefined || tournamentIds.has(entry.tournamentId)) &&
    (foundIds === undefined || foundIds.has(entry.matchId)) &&
    (sport === undefined || entry.match.SportType.Alias === sport) &&
    (category === undefined || entry.match.Category.Alias === category) &&
    (tournament === undefined || entry.match.Tournament.Alias === tournament) &&
    (isTop === undefined || entry.match.Tournament.TopTournaments === true);
}
