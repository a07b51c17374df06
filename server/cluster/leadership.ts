import { sql as raw } from 'kysely';
import type { Bus } from '#server/bus.ts';
import type { Database } from '#server/database/database.ts';
import { Leader, type LeaderOptions } from '#server/leader/leader.ts';
import { OVERRIDES_CHANNEL } from '#server/leader/overrides.ts';
import { Outage } from '#server/outage.ts';
import type { Replica } from '#server/replica.ts';
import { aborted } from './aborted.ts';
import type { Cluster, Term } from './cluster.ts';
import type { Duties } from './duties.ts';

const STAND_EVERY_MS = 250;
/** After giving up a term, so that a healthier node gets the next. */
const SIT_OUT_MS = 2000;
const FEED_WAIT_MS = 20_000;
const FEED_POLL_MS = 25;
const UNHEARD_CHANNEL = 'pitchside_unheard';

export interface LeadershipOptions extends Omit<LeaderOptions, 'term'> {
  readonly cluster: Cluster;
  readonly database: Database;
  readonly bus: Bus;
  readonly replica: Replica;
  readonly duties: Duties;
}

export interface NodeStatus {
  readonly isLeader: boolean;
  /** Of the feed that this node holds; 0 before it has any. */
  readonly epoch: number;
  readonly isDatabaseReachable: boolean;
  readonly isBusReachable: boolean;
}

/** Stands for election for as long as the node runs, and during each term runs the sources and the duties. */
export class Leadership {
  readonly #options: LeadershipOptions;
  readonly #stopping = new AbortController();
  #term: Term | null = null;
  #leader: Leader | null = null;
  #running: Promise<void> | undefined;
  #heardAtMs: number;

  constructor(options: LeadershipOptions) {
    this.#options = options;
    this.#heardAtMs = options.clock.now();
  }

  get status(): NodeStatus {
    const { cluster, bus, replica } = this.#options;

    return {
      isLeader: this.#term?.signal.aborted === false,
      epoch: replica.epoch,
      isDatabaseReachable: cluster.isDatabaseReachable,
      isBusReachable: bus.isReachable,
    };
  }

  /** Resolves once this node has the feed, as its leader or from another, or has waited long enough. */
  async start(): Promise<void> {
    const { cluster, database, bus, replica, duties, clock, sourceWaitMs = FEED_WAIT_MS } = this.#options;

    await database.listen(OVERRIDES_CHANNEL, () => this.#leader?.lookForOverrides());
    cluster.onReconnect(() => duties.wakeAll());
    if (cluster.isShared) {
      await duties.share(database);
      await database.listen(UNHEARD_CHANNEL, () => {
        if (!bus.isReachable) this.#term?.resign('it cannot reach Redis, and another node can');
      });
    }

    const giveUpAtMs = clock.now() + sourceWaitMs;
    await this.#stand().catch((error: unknown) => this.#throwUnlessOutage(error));
    this.#running = this.#run();

    while (cluster.isShared && !replica.isFresh && clock.now() < giveUpAtMs)
      await clock.sleep(FEED_POLL_MS, this.#stopping.signal);
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    this.#term?.resign('it is stopping');
    await this.#running;
  }

  async #run(): Promise<void> {
    const { clock, log } = this.#options;
    const { signal } = this.#stopping;

    while (!signal.aborted || this.#term) {
      try {
        if (this.#term) {
          await aborted(this.#term.signal);
          await this.#stepDown();
          await clock.sleep(this.#options.cluster.isShared ? SIT_OUT_MS : 0, signal);
        } else {
          await clock.sleep(STAND_EVERY_MS, signal);
          if (!signal.aborted) await this.#stand();
        }
      } catch (error) {
        log.error('Cannot take the lead; trying again.', error);
        await clock.sleep(SIT_OUT_MS, signal);
      }
    }
  }

  async #stand(): Promise<void> {
    const { cluster, duties, clock, log } = this.#options;
    const term = await cluster.stand(clock.now());
    if (!term) return this.#complainIfUnheard();

    this.#term = term;
    if (this.#stopping.signal.aborted) return term.resign('it is stopping');
    if (cluster.isShared) log.info?.('This node leads.', { epoch: term.epoch });

    try {
      // The feed first: the clerk judges waiting bets by it.
      this.#leader = await Leader.start({ ...this.#options, term });
      if (!term.signal.aborted) await duties.start(term.sql);
    } catch (error) {
      term.resign('it cannot start its work');
      await this.#stepDown();
      throw error;
    }
  }

  async #stepDown(): Promise<void> {
    const { duties, log, clock } = this.#options;
    const [term, leader] = [this.#term, this.#leader];
    this.#term = null;
    this.#leader = null;
    if (!this.#stopping.signal.aborted) log.warn(`This node no longer leads, as ${term?.signal.reason}.`);

    await Promise.allSettled([leader?.stop(), duties.stop()]);
    await term?.release();
    this.#heardAtMs = clock.now();
  }

  /** A leader that has the database but not the bus would otherwise leave every other node without prices. */
  async #complainIfUnheard(): Promise<void> {
    const { cluster, database, bus, replica, clock } = this.#options;
    if (!cluster.isShared || replica.isFresh || !bus.isReachable) this.#heardAtMs = clock.now();
    if (clock.now() - this.#heardAtMs <= cluster.leaseMs) return;

    this.#heardAtMs = clock.now();
    await raw`select pg_notify(${UNHEARD_CHANNEL}, '')`.execute(database.sql);
  }

  #throwUnlessOutage(error: unknown): void {
    if (!(error instanceof Outage)) throw error;
  }
}
