import type { ListingRequest, MatchFilter } from '#contract/listing.ts';
import type { Match } from '#contract/match.ts';

type SortKey = readonly (number | string)[];

const headingOf = (match?: Match) => ({
  sport: match?.SportType,
  category: match?.Category,
  tournament: match?.Tournament,
  hasSides: match?.HomeTeamName !== null,
});

/** Each is given the matches that fit, in listing order. */
export const LIST_ANSWERS = {
  sports: (found: Match[]) =>
    groupBy(found, (match) => match.SportType.ID).map((group) => ({
      sport: group[0]?.SportType,
      count: group.length,
    })),

  tournaments: (found: Match[]) =>
    groupBy(found, (match) => match.Tournament.ID).map((group) => ({
      ...headingOf(group[0]),
      count: group.length,
    })),

  listing(found: Match[], { sorting, skip = 0, take = found.length }: ListingRequest) {
    const sorted = sorting === 'time' ? found.toSorted(by((match) => [match.DateOfMatch])) : found;
    const shown = sorted.slice(skip).slice(0, take);
    const headings = groupBy(shown, (match) => match.Tournament.ID).map(([first]) => headingOf(first));
    const rows = shown.flatMap(({ ID, Tournament }, place) =>
      shown[place - 1]?.Tournament.ID === Tournament.ID
        ? [ID]
        : [-1 - headings.findIndex(({ tournament }) => tournament?.ID === Tournament.ID), ID],
    );

    return { headings, rows, total: found.length };
  },
};

export function fits(match: Match, filter: MatchFilter): boolean {
  const { Type, IsOutright, SportType, Tournament, DateOfMatch } = match;
  const upcoming = IsOutright ? 'outrights' : 'prematch';

  return (
    filter.sections.includes(Type === 2 ? 'live' : upcoming) &&
    (filter.sport ?? SportType.Alias) === SportType.Alias &&
    Date.parse(DateOfMatch) < (filter.beforeMs ?? Number.POSITIVE_INFINITY) &&
    [match.Name, Tournament.Name, match.Category.Name, SportType.OriginalName]
      .join()
      .toLowerCase()
      .includes(filter.text ?? '')
  );
}

export function listingKey({ SportType, Category, Tournament, DateOfMatch, ID }: Match): SortKey {
  return [SportType.Rank, Category.Rank, Category.Alias, Tournament.Rank, Tournament.Alias, DateOfMatch, ID];
}

export function by<Item>(keyOf: (item: Item) => SortKey): (left: Item, right: Item) => number {
  return (left, right) => {
    const [ours, theirs] = [keyOf(left), keyOf(right)];
    const index = ours.findIndex((part, place) => part !== theirs[place]);
    if (index < 0) return 0;

    return (ours[index] ?? 0) < (theirs[index] ?? 0) ? -1 : 1;
  };
}

function groupBy(matches: Match[], keyOf: (match: Match) => number): Match[][] {
  return [...new Set(matches.map(keyOf))].map((key) => matches.filter((match) => keyOf(match) === key));
}
