import { DIRECTORY_CHANNEL } from '#contract/channels.ts';
import type { SourceStatus } from '#contract/feed-events.ts';
import type { BusMessage } from '#server/bus.ts';
import type { FeedSource, SourceUpdate } from '#server/sources/source.ts';
import { inLoadingOrder } from './match-entry.ts';
import { MatchResults } from './match-results.ts';
import type { Override } from './overrides.ts';
import type { IdCounters, InterruptedRecord, ResultsRecord, StepRecords } from './records.ts';
import { StepBuilder } from './step-builder.ts';
import { TrackedMatch } from './tracked-match.ts';

export interface Step {
  readonly message: BusMessage;
  readonly records: StepRecords;
}

interface SourceState {
  status: SourceStatus;
  readonly matches: Map<string, TrackedMatch>;
}

/** Turns what sources say into numbered feed events and rows to store. It does no I/O. */
export class Catalogue {
  readonly #epoch: number;
  readonly #counters: IdCounters;
  readonly #step: StepBuilder;
  readonly #sources = new Map<string, SourceState>();
  readonly #lists = new Set<string>();
  readonly #changedMatches = new Set<TrackedMatch>();
  readonly #lateResults: ResultsRecord[] = [];
  #hasDirectoryChanged = true;

  constructor(
    sources: readonly Pick<FeedSource, 'id' | 'kind'>[],
    epoch = 1,
    counters: IdCounters = { lastMatchId: 0, lastItemId: 0 },
  ) {
    this.#epoch = epoch;
    this.#counters = { ...counters };
    this.#step = new StepBuilder(epoch);

    for (const { id, kind } of sources) {
      this.#sources.set(id, { status: { ID: id, Kind: kind, IsAlive: false }, matches: new Map() });
    }
  }

  /** The match stays off the feed until its source describes it again. */
  resume(record: InterruptedRecord): void {
    const match = new TrackedMatch(record, this.#counters, this.#epoch);
    this.#source(match.sourceId).matches.set(match.key, match);
  }

  /** Voids what is undecided in a match that no source will finish. */
  writeOff(record: InterruptedRecord): void {
    const match = new TrackedMatch(record, this.#counters, this.#epoch);
    match.retire();
    this.#changedMatches.add(match);
  }

  matchesOf(sourceId: string): Iterable<TrackedMatch> {
    return this.#source(sourceId).matches.values();
  }

  /** False if the update names a match or market that the source never defined. */
  apply(sourceId: string, update: SourceUpdate): boolean {
    const source = this.#source(sourceId);

    if (update.kind === 'health') {
      this.#hasDirectoryChanged ||= source.status.IsAlive !== update.isAlive;
      source.status = { ...source.status, IsAlive: update.isAlive };
      return true;
    }

    if (update.kind === 'match') {
      const match =
        source.matches.get(update.match.key) ??
        TrackedMatch.create(sourceId, update.match, this.#counters, this.#epoch);
      match.describe(update.match);
      source.matches.set(match.key, match);
      this.#changedMatches.add(match);
      return true;
    }

    const match = source.matches.get(update.matchKey);
    if (!match?.apply(update)) return false;

    if (match.isRetired) source.matches.delete(match.key);
    this.#changedMatches.add(match);
    return true;
  }

  /** False if the match has left the feed. */
  override(override: Override): boolean {
    const match = [...this.#sources.values()]
      .flatMap(({ matches }) => [...matches.values()])
      .find(({ id }) => id === override.match_id);
    if (!match) return false;

    match.override(override);
    this.#changedMatches.add(match);
    return true;
  }

  /** For a match that has left the feed, whose latest results are `stored`. */
  overrideRetired({ match_id, market_id, verdicts }: Override, stored: ResultsRecord | null): void {
    const results = new MatchResults(match_id, stored);
    results.rule(market_id, verdicts);

    const record = results.takeRecord();
    if (record) this.#lateResults.push(record);
  }

  /** Everything that changed since the last step. Changes to one thing collapse into the latest. */
  takeStep(): Step {
    const changed = [...this.#changedMatches];
    this.#changedMatches.clear();

    for (const match of changed) {
      match.publish(this.#step);
      if (!match.list || this.#lists.has(match.list)) continue;
      this.#lists.add(match.list);
      this.#hasDirectoryChanged = true;
    }
    if (this.#hasDirectoryChanged) this.#publishDirectory();

    return {
      message: this.#step.take(),
      records: {
        matches: changed.flatMap((match) => match.takeRecord() ?? []),
        results: [
          ...changed.flatMap((match) => match.results.takeRecord() ?? []),
          ...this.#lateResults.splice(0),
        ],
        counters: { ...this.#counters },
      },
    };
  }

  #publishDirectory(): void {
    this.#hasDirectoryChanged = false;
    this.#step.event(DIRECTORY_CHANNEL, {
      Kind: 'DirectoryUpdate',
      Sources: [...this.#sources.values()].map((source) => source.status),
      Lists: inLoadingOrder(this.#lists),
    });
  }

  #source(sourceId: string): SourceState {
    const source = this.#sources.get(sourceId);
    if (!source) throw new Error(`No source has the id ${sourceId}.`);

    return source;
  }
}
