import { isDeepStrictEqual } from 'node:util';
import { BOOK_KINDS, bookChannel } from '#contract/channels.ts';
import type { MarketStatus } from '#contract/market.ts';
import { isOver, type Match, type MatchInfo, MatchType } from '#contract/match.ts';
import { initEvent, insertEvent } from '#feed/snapshot.ts';
import type { SourceMarket, SourceMatch, SourceUpdate } from '#server/sources/source.ts';
import { DefinedMarkets } from './defined-markets.ts';
import { headingOf, listOf, type MatchHeading } from './match-entry.ts';
import { MatchIds } from './match-ids.ts';
import { MatchResults } from './match-results.ts';
import { type Override, WHOLE_MATCH } from './overrides.ts';
import type { IdCounters, InterruptedRecord, MatchChanges } from './records.ts';
import type { StepBuilder } from './step-builder.ts';
import { TrackedIncidents } from './tracked-incidents.ts';
import { TrackedMarket } from './tracked-market.ts';

export type MatchChange = Extract<SourceUpdate, { matchKey: string }>;
type MarketChange = Extract<SourceUpdate, { marketKey: string }>;

/** Versions start from the epoch times this, which keeps them rising across restarts. */
const VERSIONS_PER_EPOCH = 1_000_000;

/** One match as its source last described it, and the events and records that follow from that. */
export class TrackedMatch {
  readonly key: string;
  readonly ids: MatchIds;
  readonly results: MatchResults;
  readonly #markets = new Map<string, TrackedMarket>();
  readonly #changedMarkets = new Set<TrackedMarket>();
  readonly #definedMarkets = new DefinedMarkets();
  readonly #incidents = new TrackedIncidents();
  /** By market id, or `WHOLE_MATCH`. */
  readonly #staffStatuses = new Map<number, MarketStatus>();
  #heading: MatchHeading;
  #info: MatchInfo;
  #resumeState: unknown;
  #version: number;
  #published: Match | null = null;
  #isSuspended = false;
  #wasSuspended = false;
  #hasEntryChanged = false;
  #hasUnsaved = false;
  isRetired = false;

  constructor({ match, results }: InterruptedRecord, counters: IdCounters, epoch: number) {
    const { Version, Type, IsFinished, MarketsCount, Info, ...heading } = match.entry;
    this.key = match.key;
    this.ids = new MatchIds(counters, match.ids);
    this.results = new MatchResults(heading.ID, results);
    this.#heading = heading;
    // Only a change of status is stored, so the score of a match in play may be out of date.
    this.#info = IsFinished ? Info : { Status: Info.Status };
    this.#resumeState = match.resumeState;
    this.#version = epoch * VERSIONS_PER_EPOCH;
  }

  static create(sourceId: string, source: SourceMatch, counters: IdCounters, epoch: number): TrackedMatch {
    counters.lastMatchId += 1;
    const entry = entryOf(headingOf(counters.lastMatchId, sourceId, source), source.info, 0, 0);
    const match = { key: source.key, entry, ids: [], resumeState: null, isRetired: false };

    return new TrackedMatch({ match, results: null }, counters, epoch);
  }

  get id(): number {
    return this.#heading.ID;
  }

  get sourceId(): string {
    return this.#heading.SourceID;
  }

  /** The list channel that holds the match, once it is published. */
  get list(): string | null {
    return this.#published && listOf(this.#published);
  }

  describe(source: SourceMatch): void {
    const heading = headingOf(this.id, this.sourceId, source);
    const resumeState = source.resumeState ?? null;
    const isSame = isDeepStrictEqual([heading, resumeState], [this.#heading, this.#resumeState]);

    this.#hasUnsaved ||= !isSame || !this.#published;
    this.#heading = heading;
    this.#resumeState = resumeState;
    this.#setInfo(source.info);
  }

  /** False if the change names a market that the source never defined. */
  apply(change: MatchChange): boolean {
    switch (change.kind) {
      case 'match-info':
        this.#setInfo(change.info);
        return true;
      case 'match-suspension':
        this.#isSuspended = change.isSuspended;
        return true;
      case 'incidents':
        this.#incidents.latest = [...change.incidents];
        return true;
      case 'match-abandoned':
        this.#abandon();
        return true;
      case 'match-removed':
        this.retire();
        return true;
      case 'market':
        this.#defineMarket(change.market);
        return true;
      default:
        return this.#changeMarket(change);
    }
  }

  /** A market that staff have settled is closed too, or an outcome that its source adds later could be bet. */
  override({ market_id, is_suspended, verdicts }: Override): void {
    const unsettled = is_suspended ? 'suspended' : 'open';
    const status = verdicts ? 'closed' : unsettled;
    this.#staffStatuses.set(market_id, status);
    this.results.rule(market_id, verdicts);

    for (const [key, market] of this.#markets) {
      if (this.ids.find(key)?.id !== market_id) continue;
      market.staffStatus = status;
      this.#changedMarkets.add(market);
      this.#hasEntryChanged = true;
    }
  }

  retire(): void {
    if (this.#info.Status === 'finished') this.results.voidUndecided(this.ids.allOddIds());
    else this.#abandon();

    this.isRetired = true;
    this.#hasUnsaved = true;
  }

  publish(step: StepBuilder): void {
    if (this.isRetired) {
      this.#withdraw(step);
      return;
    }

    if (this.#hasEntryChanged) this.#publishEntry(step);
    for (const market of this.#changedMarkets) market.publish(step);
    this.#changedMarkets.clear();

    const incidents = this.#incidents.takeEvent();
    if (incidents) step.event(bookChannel('alternative', this.id), incidents);

    const isSuspended = this.#isSuspended || this.#staffStatuses.get(WHOLE_MATCH) === 'suspended';
    if (isSuspended === this.#wasSuspended) return;
    this.#wasSuspended = isSuspended;
    for (const kind of BOOK_KINDS) {
      step.event(bookChannel(kind, this.id), { Kind: 'Suspension', IsSuspended: isSuspended });
    }
  }

  /** The row to store, if more than prices, score or clock changed since the last. */
  takeRecord(): MatchChanges | null {
    const definedMarkets = this.#definedMarkets.takeRecords(this.ids);
    if (!this.#hasUnsaved && !this.ids.hasUnsaved && definedMarkets.length === 0) return null;
    this.#hasUnsaved = false;
    this.ids.hasUnsaved = false;

    const { key, isRetired } = this;
    return {
      key,
      entry: this.#entry(),
      ids: this.ids.toRecords(),
      resumeState: this.#resumeState,
      isRetired,
      definedMarkets,
    };
  }

  #setInfo(info: MatchInfo): void {
    const isCorrection = info.Status === 'finished' && !isDeepStrictEqual(info, this.#info);
    this.#hasUnsaved ||= info.Status !== this.#info.Status || isCorrection;
    this.#hasEntryChanged = true;
    this.#info = info;
    this.results.follow(info);
  }

  #defineMarket(source: SourceMarket): void {
    const channel = bookChannel(source.isPreview ? 'preview' : 'alternative', this.id);
    const known = this.#markets.get(source.key);
    this.#definedMarkets.note(source, known?.source);
    known?.define(source);

    const market = known ?? new TrackedMarket(channel, source, this.ids, this.results);
    const marketId = this.ids.find(source.key)?.id;
    if (marketId) market.staffStatus = this.#staffStatuses.get(marketId) ?? 'open';
    this.#markets.set(source.key, market);
    this.#changedMarkets.add(market);
    this.#hasEntryChanged = true;
  }

  #changeMarket(change: MarketChange): boolean {
    const market = this.#markets.get(change.marketKey);
    const ids = this.ids.find(change.marketKey);
    if (!ids) return false;
    if (market) this.#changedMarkets.add(market);

    // After a restart a market may have ids, and bets, without being on the feed: results still apply.
    switch (change.kind) {
      case 'prices':
        for (const [outcomeKey, price] of change.prices) market?.setPrice(outcomeKey, price);
        break;
      case 'market-status':
        if (market) market.status = change.status;
        this.#hasEntryChanged = true;
        break;
      case 'market-removed':
        if (market) market.isHidden = true;
        this.#hasEntryChanged = true;
        break;
      case 'settlement':
        for (const [outcomeKey, verdict] of change.verdicts) {
          const oddId = ids.odds.get(outcomeKey);
          if (oddId !== undefined) this.results.decide(oddId, verdict);
        }
        break;
      case 'settlement-rollback':
        this.results.rollBack(ids.odds.values());
        break;
      case 'bets-cancelled':
        this.results.cancelBets({ marketId: ids.id, fromMs: change.fromMs, toMs: change.toMs });
        break;
    }
    return true;
  }

  #abandon(): void {
    this.results.voidUndecided(this.ids.allOddIds());
    for (const market of this.#markets.values()) {
      market.status = 'closed';
      this.#changedMarkets.add(market);
    }

    const { IsClockStarted, ClockStartTime, ClockCorrection, ClockRate, ...info } = this.#info;
    const hasStarted = info.Status !== 'not-started' && info.Status !== 'postponed';
    this.#setInfo({ ...info, Status: hasStarted ? 'abandoned' : 'postponed' });
  }

  #entry(): Match {
    const open = [...this.#markets.values()].filter(
      (market) => !market.isHidden && market.shownStatus !== 'closed',
    );

    return entryOf(this.#heading, this.#info, open.length, this.#version);
  }

  #publishEntry(step: StepBuilder): void {
    this.#hasEntryChanged = false;
    const before = this.#published;
    const current = this.#entry();
    if (isDeepStrictEqual(current, before)) return;

    this.#version += 1;
    const after = { ...current, Version: this.#version };
    const list = listOf(after);
    this.#published = after;

    if (!before || listOf(before) !== list) {
      step.event(list, insertEvent(after));
      if (before) step.event(listOf(before), { Kind: 'MatchRemove', MatchID: after.ID });
    } else if (isDeepStrictEqual({ ...current, Info: before.Info }, before)) {
      step.event(list, {
        Kind: 'MatchInfoUpdate',
        MatchID: after.ID,
        Version: after.Version,
        Info: after.Info,
      });
    } else {
      step.event(list, { Kind: after.IsOutright ? 'OutrightUpdate' : 'MatchUpdate', Match: after });
    }
  }

  #withdraw(step: StepBuilder): void {
    if (!this.#published) return;

    // A page that shows the match keeps this last entry.
    this.#publishEntry(step);
    step.event(listOf(this.#published), { Kind: 'MatchRemove', MatchID: this.id });
    for (const kind of BOOK_KINDS) {
      step.event(bookChannel(kind, this.id), initEvent(kind, false, []));
      step.close(bookChannel(kind, this.id));
    }
  }
}

function entryOf(heading: MatchHeading, info: MatchInfo, marketsCount: number, version: number): Match {
  return {
    ...heading,
    Version: version,
    Type: info.Status === 'not-started' ? MatchType.PREMATCH : MatchType.LIVE,
    IsFinished: isOver(info.Status),
    MarketsCount: marketsCount,
    Info: info,
  };
}
