import type { MatchInfo } from '#contract/match.ts';
import type { SourceMatch } from '#server/sources/source.ts';
import { isMainMarket, type Listing } from './listing.ts';
import type { Outbox } from './outbox.ts';
import { isFarOff, nextNoticeOf, overAtOf, shownStartOf } from './plan.ts';
import { SimulatedMarket } from './simulated-market.ts';
import type { Game, ModelMarket, Stage } from './sport-model.ts';

const LISTED_AFTER_END_MS = 3 * 60_000;
const PREVIEW_INTERVAL_MS = 2000;

/** One match or event on the feed, until its removal. It first sends itself whole, whatever was sent before. */
export class SimulatedMatch {
  readonly #key: string;
  readonly #listing: Listing;
  readonly #margin: number;
  readonly #markets = new Map<ModelMarket, SimulatedMarket>();
  readonly #previews: SimulatedMarket[] = [];
  readonly #alternatives: SimulatedMarket[] = [];
  #game: Game | null = null;
  #stage: Stage | null = null;
  #isOnFeed: boolean;
  #isSuspended = false;
  #shownStartMs = Number.NaN;
  #dueAtMs = Number.NEGATIVE_INFINITY;
  #reopensAtMs = Number.NEGATIVE_INFINITY;
  #removeAtMs = Number.POSITIVE_INFINITY;
  #previewsDueAtMs = Number.NEGATIVE_INFINITY;
  #turn = 0;

  constructor(listing: Listing, margin: number, isOnFeed = false) {
    this.#key = listing.key;
    this.#listing = listing;
    this.#margin = margin;
    this.#isOnFeed = isOnFeed;
  }

  get clockRate(): number {
    return this.#listing.clockRate;
  }

  get trading(): 'prematch' | 'live' | 'stopped' {
    const status = this.#stage?.info.Status;
    if (!status || status === 'finished' || this.#isSuspended) return 'stopped';

    return status === 'not-started' ? 'prematch' : 'live';
  }

  isBehind(nowMs: number): boolean {
    return nowMs >= this.#dueAtMs;
  }

  /** Goes straight to the present stage, however many lie between. */
  catchUp(nowMs: number, outbox: Outbox): void {
    const { plan } = this.#listing;
    const { calledOffAtMs = Number.POSITIVE_INFINITY } = plan;
    const isCalledOff = nowMs >= calledOffAtMs;
    const isOldNews = !this.#stage && nowMs >= overAtOf(plan) + LISTED_AFTER_END_MS;

    const stage = this.#enterStage(Math.min(nowMs, calledOffAtMs), outbox);
    this.#isOnFeed = true;
    this.#stage = isCalledOff ? null : stage;
    this.#dueAtMs = isCalledOff
      ? Number.POSITIVE_INFINITY
      : Math.min(stage.endsAtMs, nextNoticeOf(plan, nowMs));

    if (isCalledOff) outbox.updates.push({ kind: 'match-abandoned', matchKey: this.#key });
    if (isCalledOff || stage.info.Status === 'finished')
      this.#removeAtMs = isOldNews ? nowMs : nowMs + LISTED_AFTER_END_MS;
  }

  /** A match that is behind is suspended too: its prices belong to the past. */
  updateSuspension(nowMs: number, { updates }: Outbox): void {
    if (!this.#isOnFeed) return;

    const suspendsAtMs = Math.min(this.#dueAtMs, this.#stage?.suspendsAtMs ?? Number.POSITIVE_INFINITY);
    const isSuspended = nowMs < this.#reopensAtMs || nowMs >= suspendsAtMs;
    if (isSuspended === this.#isSuspended) return;

    this.#isSuspended = isSuspended;
    updates.push({ kind: 'match-suspension', matchKey: this.#key, isSuspended });
  }

  removeIfDue(nowMs: number, { updates }: Outbox): boolean {
    if (nowMs < this.#removeAtMs || this.isBehind(nowMs)) return false;

    updates.push({ kind: 'match-removed', matchKey: this.#key });
    return true;
  }

  /** Reprices whole markets in turn, until about `allowance` prices have changed or each had its turn. */
  tick(nowMs: number, allowance: number, outbox: Outbox): void {
    if (!this.#stage) return;

    const forecast = this.#stage.forecast(nowMs);
    const limit = outbox.priceChanges + allowance;

    if (nowMs >= this.#previewsDueAtMs) {
      for (const market of this.#previews) market.tick(forecast, outbox);
      // They are not due again before the others have had a turn, so a low rate starves neither.
      this.#previewsDueAtMs = Number.POSITIVE_INFINITY;
      if (outbox.priceChanges >= limit) return;
    }

    let turnsLeft = this.#alternatives.length;
    for (; turnsLeft > 0 && outbox.priceChanges < limit; turnsLeft -= 1) {
      this.#turn = (this.#turn + 1) % this.#alternatives.length;
      this.#alternatives[this.#turn]?.tick(forecast, outbox);
    }

    const waitMs = turnsLeft === 0 ? 0 : PREVIEW_INTERVAL_MS / this.clockRate;
    this.#previewsDueAtMs = Math.min(this.#previewsDueAtMs, nowMs + waitMs);
  }

  #enterStage(nowMs: number, outbox: Outbox): Stage {
    const { plan, pauseAfterScoreMs, play } = this.#listing;
    this.#game ??= play(this.#margin);
    const before = this.#stage?.info;
    const stage = this.#game.stageAt(nowMs);
    const { info, incidents } = stage;

    const shownStartMs = shownStartOf(plan, nowMs);
    const isDescribed = shownStartMs === this.#shownStartMs;
    this.#shownStartMs = shownStartMs;

    if (isDescribed) outbox.updates.push({ kind: 'match-info', matchKey: this.#key, info });
    else outbox.updates.push({ kind: 'match', match: this.#describe(info) });
    if (incidents) outbox.updates.push({ kind: 'incidents', matchKey: this.#key, incidents });

    if (before && scoreOf(before) !== scoreOf(info)) this.#reopensAtMs = nowMs + pauseAfterScoreMs;

    const forecast = stage.forecast(Math.max(nowMs, this.#reopensAtMs));
    const markets = isFarOff(plan, nowMs) ? stage.markets.filter(isMainMarket) : stage.markets;
    for (const market of markets) this.#market(market).enter(stage, forecast, outbox);

    return stage;
  }

  #market(model: ModelMarket): SimulatedMarket {
    const known = this.#markets.get(model);
    if (known) return known;

    const market = new SimulatedMarket(this.#key, model, this.#margin);
    this.#markets.set(model, market);
    (market.isPreview ? this.#previews : this.#alternatives).push(market);

    return market;
  }

  #describe(info: MatchInfo): SourceMatch {
    const { key, heading, plan } = this.#listing;

    return { key, ...heading, startsAtMs: this.#shownStartMs, info, resumeState: plan };
  }
}

function scoreOf({ HomeScore = 0, AwayScore = 0 }: MatchInfo): string {
  return `${HomeScore}:${AwayScore}`;
}
