import { type Match, MatchType } from '#contract/match.ts';
import type { Section } from '#contract/worker.ts';

// Paths are relative to the language segment, which the router adds.

export const HOUSE_RULES_PATH = '/house-rules';

export function sectionPath(section: Section, sport: string | null = null): string {
  if (section === 'live') return sport === null ? '/live' : `/live/sport/${sport}`;

  return sport === null ? '/sport' : `/sport/${sport}`;
}

export function matchPath(
  match: Pick<Match, 'ID' | 'Type' | 'SportType' | 'Category' | 'Tournament'>,
): string {
  const section = match.Type === MatchType.LIVE ? 'live' : 'sport';

  return `/${section}/${match.SportType.Alias}/${match.Category.Alias}/${match.Tournament.Alias}/match/${match.ID}`;
}
