import type { MatchInfo } from '#contract/match.ts';
import type { SourceMatch } from '#server/sources/source.ts';
import type { Outbox } from './outbox.ts';
import { type Plan, shownStartOf } from './plan.ts';
import { SimulatedMarket } from './simulated-market.ts';
import type { Game, ModelMarket, SportModel, Stage } from './sport-model.ts';

const LISTED_AFTER_END_MS = 3 * 60_000;
const PREVIEW_INTERVAL_MS = 2000;

/** One match on the feed, from its listing to its removal. */
export class SimulatedMatch {
  readonly #key: string;
  readonly #plan: Plan;
  readonly #model: SportModel;
  readonly #margin: number;
  readonly #game: Game;
  readonly #markets = new Map<ModelMarket, SimulatedMarket>();
  readonly #previews: SimulatedMarket[] = [];
  readonly #alternatives: SimulatedMarket[] = [];
  #stage: Stage | null = null;
  #shownStartMs = Number.NaN;
  #isSuspended = false;
  #reopensAtMs = Number.NEGATIVE_INFINITY;
  #removeAtMs = Number.POSITIVE_INFINITY;
  #previewsDueAtMs = Number.NEGATIVE_INFINITY;
  #turn = 0;

  constructor(key: string, plan: Plan, model: SportModel, margin: number) {
    this.#key = key;
    this.#plan = plan;
    this.#model = model;
    this.#margin = margin;
    this.#game = model.play(plan);
  }

  get clockRate(): number {
    return this.#model.lengthMs / this.#plan.lengthMs;
  }

  get trading(): 'prematch' | 'live' | 'stopped' {
    const status = this.#stage?.info.Status;
    if (!status || status === 'finished' || this.#isSuspended) return 'stopped';

    return status === 'not-started' ? 'prematch' : 'live';
  }

  isBehind(nowMs: number): boolean {
    if (!this.#stage || nowMs >= this.#stage.endsAtMs) return true;

    return nowMs < this.#plan.startsAtMs && nowMs >= this.#shownStartMs;
  }

  /** Goes straight to the present stage, however many lie between. */
  catchUp(nowMs: number, outbox: Outbox): void {
    const before = this.#stage?.info;
    const stage = this.#game.stageAt(nowMs);
    const { info, incidents } = stage;
    this.#stage = stage;

    const shownStartMs = shownStartOf(this.#plan, nowMs);
    const isDescribed = shownStartMs === this.#shownStartMs;
    this.#shownStartMs = shownStartMs;

    if (isDescribed) outbox.updates.push({ kind: 'match-info', matchKey: this.#key, info });
    else outbox.updates.push({ kind: 'match', match: this.#describe(info) });
    if (incidents) outbox.updates.push({ kind: 'incidents', matchKey: this.#key, incidents });

    if (before && scoreOf(before) !== scoreOf(info))
      this.#reopensAtMs = nowMs + this.#model.pauseAfterScoreMs;
    if (info.Status === 'finished') this.#removeAtMs = nowMs + LISTED_AFTER_END_MS;

    const forecast = stage.forecast(Math.max(nowMs, this.#reopensAtMs));
    for (const market of stage.markets) this.#market(market).enter(stage, forecast, outbox);
  }

  /** A match that is behind is suspended too: its prices belong to the past. */
  updateSuspension(nowMs: number, { updates }: Outbox): void {
    if (!this.#stage) return;

    const isSuspended =
      nowMs < this.#reopensAtMs || nowMs >= this.#stage.suspendsAtMs || this.isBehind(nowMs);
    if (isSuspended === this.#isSuspended) return;

    this.#isSuspended = isSuspended;
    updates.push({ kind: 'match-suspension', matchKey: this.#key, isSuspended });
  }

  removeIfDue(nowMs: number, { updates }: Outbox): boolean {
    if (nowMs < this.#removeAtMs) return false;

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

  #market(model: ModelMarket): SimulatedMarket {
    const known = this.#markets.get(model);
    if (known) return known;

    const market = new SimulatedMarket(this.#key, model, this.#margin);
    this.#markets.set(model, market);
    (market.isPreview ? this.#previews : this.#alternatives).push(market);

    return market;
  }

  #describe(info: MatchInfo): SourceMatch {
    const { home, away, category, tournament } = this.#plan;

    return {
      key: this.#key,
      name: `${home} v ${away}`,
      teams: { home, away },
      sport: this.#model.sport,
      category,
      tournament,
      startsAtMs: this.#shownStartMs,
      isOutright: false,
      info,
      resumeState: this.#plan,
    };
  }
}

function scoreOf({ HomeScore = 0, AwayScore = 0 }: MatchInfo): string {
  return `${HomeScore}:${AwayScore}`;
}
