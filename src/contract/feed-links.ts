// The site's addresses of what is on the feed, after the language segment.

import { type Match, MatchType } from './match.ts';
import { isEsport, type SportType } from './sport-type.ts';

/** A sport's page, or with their aliases that of a category or a tournament of it. */
export function sportPath(sport: SportType, ...aliases: string[]): string {
  return [isEsport(sport) ? '/esports' : '/sport', sport.Alias, ...aliases].join('/');
}

export function matchPath(
  match: Pick<Match, 'ID' | 'Type' | 'SportType' | 'Category' | 'Tournament'>,
): string {
  const { ID, SportType: sport } = match;
  const aliases = [match.Category.Alias, match.Tournament.Alias];
  if (match.Type !== MatchType.LIVE) return `${sportPath(sport, ...aliases)}/match/${ID}`;

  return isEsport(sport)
    ? `${sportPath(sport, ...aliases)}/live/match/${ID}`
    : ['/live', sport.Alias, ...aliases, 'match', ID].join('/');
}
