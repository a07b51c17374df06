import type { Sql } from '#server/database/database.ts';
import type { MatchRecord } from '#server/leader/records.ts';
import type { FeedSource, InterruptedMatch, SourceContext, SourceUpdate } from '#server/sources/source.ts';
import type { Wire } from './scripted-source-market.ts';
import { type MatchOptions, ScriptedMatch } from './scripted-source-match.ts';

const HEARTBEAT_MS = 500;

/** A feed that a test drives. Each call resolves once the server has stored and published it. */
export class ScriptedSource implements FeedSource, Wire {
  readonly id: string;
  readonly kind = 'simulation';
  /** Whether its matches carry on after a restart, or are voided. */
  resumes = true;
  /** Where ids are looked up. The test server sets it. */
  sql: Sql | undefined;
  readonly #matches = new Map<string, ScriptedMatch>();
  readonly #queue: { updates: readonly SourceUpdate[]; onPublished: () => void }[] = [];
  #nap = new AbortController();
  #isSilent = false;

  constructor(id = 'scripted') {
    this.id = id;
  }

  async addMatch(options: MatchOptions = {}): Promise<ScriptedMatch> {
    const match = this.remember(options);
    await match.publish();

    return match;
  }

  /** A match that the database has already, under the `key` of the options, and that resumes at the start. */
  remember(options: MatchOptions): ScriptedMatch {
    const match = new ScriptedMatch(this, options, this.#matches.size + 1);
    this.#matches.set(match.key, match);

    return match;
  }

  /** Stops even the heartbeat, until the next call that sends something. Prices lock four seconds later. */
  goSilent(): void {
    this.#isSilent = true;
  }

  /** Publishes the updates as one step. */
  send(...updates: SourceUpdate[]): Promise<void> {
    this.#isSilent = false;
    const published = new Promise<void>((onPublished) => this.#queue.push({ updates, onPublished }));
    this.#nap.abort();

    return published;
  }

  async recordOf(matchKey: string): Promise<MatchRecord> {
    if (!this.sql) throw new Error('Give this source to startTestServer first.');

    const { record } = await this.sql
      .selectFrom('matches')
      .select('record')
      .where((query) => query(query.ref('record', '->>').key('key'), '=', matchKey))
      .orderBy('id', 'desc')
      .executeTakeFirstOrThrow();
    return record;
  }

  canResume({ key }: InterruptedMatch): boolean {
    return this.resumes && this.#matches.has(key);
  }

  async *run({ clock, signal, resumed }: SourceContext): AsyncGenerator<readonly SourceUpdate[]> {
    signal.addEventListener('abort', () => this.#nap.abort());
    yield [
      { kind: 'health', isAlive: true },
      ...resumed.flatMap(({ key }) => this.#matches.get(key)?.describe() ?? []),
    ];

    while (!signal.aborted) {
      const step = this.#queue.shift();
      if (step) {
        // The leader asks for the next step only when it has published this one.
        yield step.updates;
        step.onPublished();
        continue;
      }

      this.#nap = new AbortController();
      await clock.sleep(HEARTBEAT_MS, this.#nap.signal);
      if (!this.#isSilent && this.#queue.length === 0) yield [];
    }
  }
}
