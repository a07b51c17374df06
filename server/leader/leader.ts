// Invariants:
// - A step is stored before it is published, so nobody sees an id or a result that a crash could lose.
// - Steps are stored and published one at a time, in order.
// - Nothing is published without the lock, and nothing is stored after the term.

import { HEARTBEAT_INTERVAL_MS, STALE_AFTER_MS } from '#contract/hub.ts';
import type { Bus } from '#server/bus.ts';
import type { Clock } from '#server/clock.ts';
import { aborted } from '#server/cluster/aborted.ts';
import type { Term } from '#server/cluster/cluster.ts';
import { type DueWork, startDueWork } from '#server/due-work.ts';
import type { Log } from '#server/log.ts';
import type { FeedSource, SourceContext } from '#server/sources/source.ts';
import { Catalogue } from './catalogue.ts';
import { markApplied, nextUnapplied, overridesOnFeed } from './overrides.ts';
import type { StepRecords } from './records.ts';
import { interruptedMatchOf, planResumption } from './resumption.ts';
import { latestResults, readInheritance, saveStep } from './store.ts';

const SAVE_RETRY_MS = 1000;
const SOURCE_WAIT_MS = 20_000;

export interface LeaderOptions {
  readonly sources: readonly FeedSource[];
  readonly term: Term;
  readonly bus: Bus;
  readonly clock: Clock;
  readonly log: Log;
  readonly onResults: () => void;
  /** How long the start waits for sources to come alive. */
  readonly sourceWaitMs?: number | undefined;
}

/** What the leader knows of a source's health. A price is live only if both agree. */
interface Vitals {
  claimsAlive: boolean;
  /** Null while the source waits for us, which is not silence. */
  silentSinceMs: number | null;
}

/** Runs the sources, and numbers, stores and publishes what they say. */
export class Leader {
  readonly #options: LeaderOptions;
  readonly #catalogue: Catalogue;
  readonly #stopping = new AbortController();
  readonly #vitals = new Map<string, Vitals>();
  readonly #tasks: Promise<void>[] = [];
  #lastCommit: Promise<void> = Promise.resolve();
  #overrides: DueWork | undefined;

  private constructor(options: LeaderOptions, catalogue: Catalogue) {
    this.#options = options;
    this.#catalogue = catalogue;
    void aborted(options.term.signal).then(() => this.#stopping.abort());
  }

  /** Resolves once every source is alive with its matches published, has ended, or has taken too long. */
  static async start(options: LeaderOptions): Promise<Leader> {
    const { sources, term, clock, log, sourceWaitMs = SOURCE_WAIT_MS } = options;
    const { sql, epoch } = term;
    const { counters, interrupted, matchIdsWithOpenBets, knownSourceIds } = await readInheritance(sql);
    const { bySource, writtenOff } = planResumption(sources, interrupted, matchIdsWithOpenBets);

    const catalogue = new Catalogue([...bySource.keys()], epoch, counters);
    for (const record of [...bySource.values()].flat()) catalogue.resume(record);
    for (const record of writtenOff) {
      const { ID, Name } = record.match.entry;
      if (matchIdsWithOpenBets.has(ID)) log.warn(`${Name} cannot resume, so its undecided bets are void.`);
      catalogue.writeOff(record);
    }
    // Before any source speaks, so that what staff suspended is never open.
    for (const override of await overridesOnFeed(sql)) catalogue.override(override);

    const leader = new Leader(options, catalogue);
    await leader.#commit();
    leader.#overrides = startDueWork('staff overrides', () => leader.#applyOverride(), clock, log);
    leader.#tasks.push(leader.#watch());
    const allAlive = Promise.all(
      [...bySource].map(
        ([source, records]) =>
          new Promise<void>((onReady) =>
            leader.#tasks.push(
              leader.#follow(
                source,
                { resumed: records.map(interruptedMatchOf), isFirstRun: !knownSourceIds.has(source.id) },
                onReady,
              ),
            ),
          ),
      ),
    );

    const waiting = new AbortController();
    await Promise.race([allAlive, aborted(term.signal), clock.sleep(sourceWaitMs, waiting.signal)]);
    waiting.abort();

    return leader;
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await Promise.all([...this.#tasks, this.#overrides?.stop()]);
  }

  /** Now, and not within the next second. */
  lookForOverrides(): void {
    this.#overrides?.wake();
  }

  async #applyOverride(): Promise<Date | null> {
    const { term, clock } = this.#options;
    const { sql } = term;
    const override = await nextUnapplied(sql);
    if (!override) return null;

    if (!this.#catalogue.override(override)) {
      // The step that retired the match, with its last results, may not be stored yet.
      await this.#commit();
      const stored = await latestResults(sql, [override.match_id]);
      this.#catalogue.overrideRetired(override, stored.get(override.match_id) ?? null);
    }
    await this.#commit();

    // A stop drops the step, and the next leader must find the override again.
    if (!this.#stopping.signal.aborted && !term.signal.aborted) await markApplied(sql, override);
    return new Date(clock.now());
  }

  async #follow(
    source: FeedSource,
    past: Pick<SourceContext, 'resumed' | 'isFirstRun'>,
    onReady: () => void,
  ): Promise<void> {
    const { clock, log } = this.#options;
    const { signal } = this.#stopping;
    const vitals: Vitals = { claimsAlive: false, silentSinceMs: clock.now() };
    this.#vitals.set(source.id, vitals);

    try {
      for await (const updates of source.run({ clock, signal, ...past, warn: log.warn })) {
        if (signal.aborted) break;
        vitals.silentSinceMs = null;

        for (const update of updates) {
          if (update.kind === 'health') {
            vitals.claimsAlive = update.isAlive;
          } else if (!this.#catalogue.apply(source.id, update)) {
            log.warn(`Feed ${source.id} sent "${update.kind}" for a match or market that it never defined.`);
          }
        }

        await this.#commit();
        vitals.silentSinceMs = clock.now();
        if (vitals.claimsAlive) onReady();
      }
    } catch (error) {
      log.error(`Feed ${source.id} stopped, and its prices are locked.`, error);
    }

    vitals.claimsAlive = false;
    await this.#commit();
    onReady();
  }

  /** Keeps the bus alive, and notices silent sources, when nothing else causes a step. */
  async #watch(): Promise<void> {
    const { signal } = this.#stopping;

    while (!signal.aborted) {
      await this.#options.clock.sleep(HEARTBEAT_INTERVAL_MS / 2, signal);
      await this.#commit();
    }
  }

  #commit(): Promise<void> {
    this.#lastCommit = this.#lastCommit.then(async () => {
      const { term, bus, clock, onResults } = this.#options;

      for (const [sourceId, { claimsAlive, silentSinceMs }] of this.#vitals) {
        const isSilent = silentSinceMs !== null && clock.now() - silentSinceMs >= STALE_AFTER_MS;
        this.#catalogue.apply(sourceId, { kind: 'health', isAlive: claimsAlive && !isSilent });
      }

      const { message, records } = this.#catalogue.takeStep();
      if (!(await this.#save(records))) return;

      await term.confirm();
      if (term.signal.aborted) return;

      if (!(await bus.publish(message))) term.resign('the bus has a later epoch');
      else if (records.results.length > 0) onResults();
    });

    return this.#lastCommit;
  }

  /** While the database is away the bus is silent, and that locks every price. False if we stop first. */
  async #save(records: StepRecords): Promise<boolean> {
    const { term, clock, log } = this.#options;
    const { signal } = this.#stopping;

    while (!signal.aborted) {
      try {
        await saveStep(term.sql, records);
        return true;
      } catch (error) {
        log.error('Cannot store the feed; trying again.', error);
        await clock.sleep(SAVE_RETRY_MS, signal);
      }
    }
    return false;
  }
}
