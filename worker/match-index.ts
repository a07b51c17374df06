import { type Match, MatchType } from '#contract/match.ts';
import type { Section, SportSummary, TournamentGroup } from '#contract/worker.ts';
import { isListable } from '#feed/availability.ts';
import type { FeedModel } from '#feed/model.ts';
import { compareMatches } from '#feed/order.ts';

interface SportIndex extends Record<Section, Match[]> {
  sport: Match['SportType'];
}

/** The listed matches by sport and section, each kept in listing order: category, tournament, start time. */
export class MatchIndex {
  readonly #sports = new Map<string, SportIndex>();
  /** Each match as it was when it was filed, which is how to find it again. */
  readonly #filed = new Map<number, Match>();

  /** Refiles one match. False if no list looks different for it, as after a goal. */
  update(model: FeedModel, matchId: number): boolean {
    const before = this.#filed.get(matchId);
    const entry = model.listings.has(matchId) ? model.matches.get(matchId) : undefined;
    const after = entry && isListable(entry) ? entry : undefined;
    if (before === after || (before && after && isFiledAlike(before, after))) return false;

    if (before) this.#remove(before);
    if (after) this.#insert(after);
    return true;
  }

  sports(): SportSummary[] {
    return this.#inOrder().map(({ sport, live, prematch }) => ({
      sport,
      live: live.length,
      prematch: prematch.length,
    }));
  }

  groups(section: Section, alias: string | null): TournamentGroup[] {
    const groups: (TournamentGroup & { matchIds: number[] })[] = [];

    for (const index of this.#inOrder()) {
      if (alias !== null && index.sport.Alias !== alias) continue;

      for (const { ID, SportType: sport, Category: category, Tournament: tournament } of index[section]) {
        const last = groups.at(-1);
        if (last?.tournament.ID === tournament.ID) last.matchIds.push(ID);
        else groups.push({ sport, category, tournament, matchIds: [ID] });
      }
    }
    return groups;
  }

  #inOrder(): SportIndex[] {
    return [...this.#sports.values()].sort(
      ({ sport: left }, { sport: right }) => left.Rank - right.Rank || left.ID - right.ID,
    );
  }

  #insert(match: Match): void {
    const index = this.#sports.get(match.SportType.Alias) ?? {
      sport: match.SportType,
      live: [],
      prematch: [],
    };
    this.#sports.set(match.SportType.Alias, index);

    const matches = index[sectionOf(match)];
    matches.splice(positionOf(matches, match), 0, match);
    this.#filed.set(match.ID, match);
  }

  #remove(match: Match): void {
    this.#filed.delete(match.ID);
    const index = this.#sports.get(match.SportType.Alias);
    if (!index) return;

    const matches = index[sectionOf(match)];
    matches.splice(positionOf(matches, match), 1);
    if (index.live.length + index.prematch.length === 0) this.#sports.delete(match.SportType.Alias);
  }
}

function sectionOf(match: Match): Section {
  return match.Type === MatchType.LIVE ? 'live' : 'prematch';
}

function isFiledAlike(left: Match, right: Match): boolean {
  return (
    left.Type === right.Type &&
    compareMatches(left, right) === 0 &&
    left.Category.Name === right.Category.Name &&
    left.Tournament.Name === right.Tournament.Name
  );
}

/** The first place whose match does not come before this one. */
function positionOf(matches: readonly Match[], match: Match): number {
  let low = 0;
  let high = matches.length;

  while (low < high) {
    const middle = (low + high) >>> 1;
    if (compareMatches(matches[middle] as Match, match) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}
