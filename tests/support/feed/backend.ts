import type { Clock } from '#server/clock.ts';
import { Hub } from '#server/hub/hub.ts';
import type { UserChannels } from '#server/hub/user-channels.ts';
import { Catalogue } from '#server/leader/catalogue.ts';
import type { IdCounters, MatchRecord, ResultsRecord } from '#server/leader/records.ts';
import { Replica } from '#server/replica.ts';
import type { SourceUpdate } from '#server/sources/source.ts';

const SOURCES = [{ id: 'test', kind: 'simulation' }] as const;

/** The real catalogue, replica and hub, with maps in place of the database. */
export class Backend {
  readonly replica: Replica;
  readonly hub: Hub;
  readonly #matches = new Map<number, MatchRecord>();
  readonly #results = new Map<number, ResultsRecord>();
  #counters: IdCounters | undefined;
  #catalogue: Catalogue;
  #epoch: number;

  constructor(clock: Pick<Clock, 'now'>, epoch = 100, users?: UserChannels) {
    this.replica = new Replica(clock);
    this.hub = new Hub(this.replica, clock, users);
    this.#epoch = epoch;
    this.#catalogue = new Catalogue(SOURCES, epoch);
  }

  /** One step of the leader. Without updates it is the bus's heartbeat. */
  publish(...updates: SourceUpdate[]): void {
    for (const update of updates) this.#catalogue.apply('test', update);

    const { message, records } = this.#catalogue.takeStep();
    for (const record of records.matches) this.#matches.set(record.entry.ID, record);
    for (const record of records.results) this.#results.set(record.matchId, record);
    this.#counters = records.counters;
    this.replica.apply(message);
  }

  restartLeader(): void {
    this.#epoch += 1;
    this.#catalogue = new Catalogue(SOURCES, this.#epoch, this.#counters);

    for (const [id, match] of this.#matches) {
      if (!match.isRetired) this.#catalogue.resume({ match, results: this.#results.get(id) ?? null });
    }
    this.publish();
  }
}
