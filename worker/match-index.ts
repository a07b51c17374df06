import type { ListKind } from '#contract/channels.ts';
import { listKindOf, type Match } from '#contract/match.ts';
import { isEsport } from '#contract/sport-type.ts';
import { isListable } from '#feed/availability.ts';
import type { FeedModel } from '#feed/model.ts';
import { compareMatches } from '#feed/order.ts';
import { WordIndex } from './word-index.ts';

/** What filters read of a match, worked out once and laid out flat: a scan then touches one object a match. */
export interface IndexEntry {
  /** As it was when it was filed, which is how to find it again. */
  readonly match: Match;
  readonly matchId: number;
  readonly section: ListKind;
  readonly sportId: number;
  readonly isEsport: boolean;
  readonly tournamentId: number;
  readonly startMs: number;
}

type Listed = Pick<FeedModel, 'matches'> & { readonly listings: ReadonlyMap<number, unknown> };

type Order = (left: IndexEntry, right: IndexEntry) => number;

const byCategory: Order = (left, right) => compareMatches(left.match, right.match);
const byTime: Order = (left, right) => left.startMs - right.startMs || byCategory(left, right);

/** The listed matches, kept in two orders: by sport, category and tournament, and by start; and by their words. */
export class MatchIndex {
  readonly byCategory: IndexEntry[] = [];
  readonly byTime: IndexEntry[] = [];
  readonly words = new WordIndex<number>();
  readonly #entries = new Map<number, IndexEntry>();

  /** Refiles one match. False if no list looks different for it, as after a goal. */
  update(model: Listed, matchId: number): boolean {
    const before = this.#entries.get(matchId);
    const held = model.listings.has(matchId) ? model.matches.get(matchId) : undefined;
    const after = held && isListable(held) ? held : undefined;
    if (before?.match === after || (before && after && isFiledAlike(before.match, after))) return false;

    if (before) this.#remove(before);
    if (after) this.#insert(entryOf(after));
    return true;
  }

  #insert(entry: IndexEntry): void {
    this.#entries.set(entry.matchId, entry);
    this.words.add(entry.matchId, namesOf(entry.match));
    this.byCategory.splice(positionOf(this.byCategory, entry, byCategory), 0, entry);
    this.byTime.splice(positionOf(this.byTime, entry, byTime), 0, entry);
  }

  #remove(entry: IndexEntry): void {
    this.#entries.delete(entry.matchId);
    this.words.remove(entry.matchId, namesOf(entry.match));
    this.byCategory.splice(positionOf(this.byCategory, entry, byCategory), 1);
    this.byTime.splice(positionOf(this.byTime, entry, byTime), 1);
  }
}

function entryOf(match: Match): IndexEntry {
  const { ID, SportType, Tournament } = match;

  return {
    match,
    matchId: ID,
    section: listKindOf(match),
    sportId: SportType.ID,
    isEsport: isEsport(SportType),
    tournamentId: Tournament.ID,
    startMs: Date.parse(match.DateOfMatch),
  };
}

function namesOf({ Name, SportType, Category, Tournament }: Match): string {
  return [Name, Tournament.Name, Category.Name, SportType.OriginalName, SportType.Alias].join(' ');
}

function isFiledAlike(left: Match, right: Match): boolean {
  return (
    listKindOf(left) === listKindOf(right) &&
    compareMatches(left, right) === 0 &&
    left.Name === right.Name &&
    left.HomeTeamName === right.HomeTeamName &&
    left.Category.Name === right.Category.Name &&
    left.Tournament.Name === right.Tournament.Name &&
    left.Tournament.TopTournaments === right.Tournament.TopTournaments
  );
}

/** The first place whose entry does not come before this one. */
function positionOf(entries: readonly IndexEntry[], entry: IndexEntry, order: Order): number {
  let low = 0;
  let high = entries.length;

  while (low < high) {
    const middle = (low + high) >>> 1;
    if (order(entries[middle] as IndexEntry, entry) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}
