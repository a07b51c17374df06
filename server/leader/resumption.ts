import type { FeedSource, InterruptedMatch } from '#server/sources/source.ts';
import type { InterruptedRecord } from './records.ts';

export interface Resumption {
  /** The sources to run, each with the matches that it carries on. */
  readonly bySource: ReadonlyMap<FeedSource, readonly InterruptedRecord[]>;
  readonly writtenOff: readonly InterruptedRecord[];
}

export function interruptedMatchOf({ match: { key, resumeState } }: InterruptedRecord): InterruptedMatch {
  return { key, resumeState };
}

/** Decides what becomes of the matches that were on the feed when the server last stopped. */
export function planResumption(
  sources: readonly FeedSource[],
  interrupted: readonly InterruptedRecord[],
  matchIdsWithOpenBets: ReadonlySet<number>,
): Resumption {
  const bySource = new Map<FeedSource, InterruptedRecord[]>();

  for (const source of sources) {
    const { capacity = Number.POSITIVE_INFINITY } = source;
    const own = interrupted.filter(
      (record) => record.match.entry.SourceID === source.id && source.canResume(interruptedMatchOf(record)),
    );
    const kept =
      own.length > capacity ? own.filter(({ match }) => matchIdsWithOpenBets.has(match.entry.ID)) : own;

    if (capacity > 0 || kept.length > 0) bySource.set(source, kept);
  }

  const resumed = new Set([...bySource.values()].flat());
  return { bySource, writtenOff: interrupted.filter((record) => !resumed.has(record)) };
}
