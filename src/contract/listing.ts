import type { ListKind } from './channels.ts';
import type { Grouping } from './match.ts';
import type { SportType } from './sport-type.ts';

export const FIXTURES: readonly ListKind[] = ['live', 'prematch'];
export const UPCOMING: readonly ListKind[] = ['prematch', 'outrights'];

/** Which of the listed matches a page wants. Each field narrows the choice. */
export interface MatchFilter {
  readonly sections: readonly ListKind[];
  readonly isEsport?: boolean | undefined;
  // These three are aliases.
  readonly sport?: string | undefined;
  readonly category?: string | undefined;
  readonly tournament?: string | undefined;
  readonly tournamentIds?: readonly number[] | undefined;
  readonly isTop?: true | undefined;
  /** Starting at or after this time. */
  readonly fromMs?: number | undefined;
  /** Starting before this time. */
  readonly beforeMs?: number | undefined;
  /** Words to find in the names of the match, its tournament, its category and its sport. */
  readonly text?: string | undefined;
  readonly synonyms?: Synonyms | undefined;
}

/** Typed words, each with the English names that it may stand for. */
export type Synonyms = readonly (readonly [word: string, names: readonly string[]])[];

export interface ListingRequest extends MatchFilter {
  /** By category, unless given. */
  readonly sorting?: 'category' | 'time' | undefined;
  readonly skip?: number | undefined;
  readonly take?: number | undefined;
}

export interface Heading {
  readonly sport: SportType;
  readonly category: Grouping;
  readonly tournament: Grouping;
  /** Whether its first match has two sides, and so the usual markets. */
  readonly hasSides: boolean;
}

/** Flat, so that twenty thousand matches cross to the page in a millisecond or two. */
export interface Listing {
  readonly headings: readonly Heading[];
  /** Match ids. Each run of one tournament is led by `~index` of its heading, which is negative. */
  readonly rows: readonly number[];
  /** How many matches fit the filter, before `skip` and `take`. */
  readonly total: number;
}

export interface SportCount {
  readonly sport: SportType;
  readonly count: number;
}

export interface TournamentCount extends Heading {
  readonly count: number;
}

export function matchIdsOf({ rows }: Listing): number[] {
  return rows.filter((row) => row >= 0);
}
