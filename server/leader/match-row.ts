import type { Insertable } from 'kysely';
import { isEsport } from '#contract/sport-type.ts';
import { foldText } from '#feed/search-text.ts';
import type { Tables } from '#server/database/tables.ts';
import type { MatchChanges, MatchRecord } from './records.ts';

export function matchRowOf(changes: MatchChanges): Insertable<Tables['matches']> {
  const { key, entry, ids, resumeState, isRetired } = changes;
  const names = [
    entry.Name,
    entry.HomeTeamName,
    entry.AwayTeamName,
    entry.Tournament.Name,
    entry.Category.Name,
  ];

  // Only a match that may resume needs its source's keys and state, which are most of the record.
  const record: MatchRecord = isRetired
    ? { key, entry, ids: [], resumeState: null, isRetired }
    : { key, entry, ids, resumeState, isRetired };

  return {
    id: entry.ID,
    source_id: entry.SourceID,
    starts_at: new Date(entry.DateOfMatch),
    is_retired: isRetired,
    is_over: entry.IsFinished,
    is_esport: isEsport(entry.SportType),
    is_outright: entry.IsOutright,
    sport: entry.SportType.Alias,
    tournament_id: entry.Tournament.ID,
    search_text: entry.IsFinished ? [...new Set(foldText(names.join(' ')).split(' '))].join(' ') : '',
    record: JSON.stringify(record),
  };
}
