// Events come from a hub or from storage, and neither is ours to trust. These checks cover what the
// indexes and the page read without looking; they throw, and `foldMessage` turns that into a resync.

import type { DirectoryEvent } from '#contract/feed-events.ts';
import type { Market } from '#contract/market.ts';
import type { Grouping, Incident, Match, MatchInfo } from '#contract/match.ts';

export function checkDirectory({ Sources, Lists }: DirectoryEvent): void {
  demand(Sources.every((source) => isText(source.ID)) && Lists.every(isText), 'directory');
}

export function checkMatch(match: Match): void {
  const { ID, Version, Name, DateOfMatch, SportType, Category, Tournament } = match;
  const hasHeading = Number.isInteger(ID) && Number.isInteger(Version) && isText(Name) && isDate(DateOfMatch);

  demand(hasHeading && isRanked(SportType) && isRanked(Category) && isRanked(Tournament), 'match');
  checkMatchInfo(match.Info);
}

export function checkMatchInfo(info: MatchInfo): void {
  demand(isText(info.Status), 'match info');
}

export function checkMarket({ ID, MarketSpecifications, Odds }: Market): void {
  const hasOdds = Odds.every((odd) => Number.isInteger(odd.ID) && Number.isInteger(odd.Value));

  demand(Number.isInteger(ID) && Number.isInteger(MarketSpecifications.Type) && hasOdds, 'market');
}

export function checkedIncidents(incidents: readonly Incident[]): readonly Incident[] {
  demand(
    incidents.every(({ Kind, Side, Period }) => [Kind, Side, Period].every(isText)),
    'incident',
  );

  return incidents;
}

function isRanked({ ID, Rank, Alias }: Omit<Grouping, 'Name'>): boolean {
  return Number.isFinite(ID) && Number.isFinite(Rank) && isText(Alias);
}

function isDate(value: string): boolean {
  return isText(value) && !Number.isNaN(Date.parse(value));
}

function isText(value: unknown): boolean {
  return typeof value === 'string';
}

export function demand(isWellFormed: boolean, subject: string): void {
  if (!isWellFormed) throw new TypeError(`Malformed ${subject}.`);
}
