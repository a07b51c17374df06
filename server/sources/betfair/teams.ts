import type { SourceMatch } from '#server/sources/source.ts';

export type Teams = SourceMatch['teams'];

/** Betfair writes `Home v Away`, and for American sports `Away @ Home`. */
export function teamsOf(eventName = ''): Teams {
  const [first, separator, second, ...rest] = eventName.trim().split(/\s+(v|vs\.?|@)\s+/);
  if (!first || !second || first === second || rest.length > 0) return null;

  return separator === '@' ? { home: second, away: first } : { home: first, away: second };
}
