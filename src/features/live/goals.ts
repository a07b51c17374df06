import type { Match } from '#contract/match.ts';
import type { SportAlias } from '#contract/sports.ts';

/** Where a score is rare enough to be news. */
const GOAL_SPORTS: readonly string[] = [
  'soccer',
  'ice-hockey',
  'futsal',
  'beach-soccer',
  'field-hockey',
  'floorball',
  'bandy',
] satisfies SportAlias[];

/** The team that scored between two sightings of a match, if one did. */
export function scorerBetween(before: Match, after: Match): string | null {
  if (!GOAL_SPORTS.includes(after.SportType.Alias) || before.IsFinished) return null;
  if ((after.Info.HomeScore ?? 0) > (before.Info.HomeScore ?? 0)) return after.HomeTeamName;

  return (after.Info.AwayScore ?? 0) > (before.Info.AwayScore ?? 0) ? after.AwayTeamName : null;
}
