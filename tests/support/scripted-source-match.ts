import { randomUUID } from 'node:crypto';
import type { Incident, MatchInfo } from '#contract/match.ts';
import type { SportAlias } from '#contract/sports.ts';
import type { SourceMatch, SourceUpdate } from '#server/sources/source.ts';
import { type MarketPlan, type Prices, ScriptedMarket, type Wire } from './scripted-source-market.ts';
import { spreadPlan, totalPlan, winnerPlan } from './scripted-source-plans.ts';

export interface MatchOptions {
  readonly key?: string;
  readonly sport?: SportAlias;
  readonly isLive?: boolean;
  /** The bet delay once in play; none by default. */
  readonly delayMs?: number;
  readonly home?: string;
  readonly away?: string;
  readonly logos?: SourceMatch['logos'];
  readonly category?: string;
  readonly tournament?: string;
  readonly isTop?: boolean;
  /** By default now if live, and otherwise in an hour. */
  readonly startsAtMs?: number;
  readonly isOutright?: boolean;
  /** Of the winner market: 2.00, 3.00 and 4.00 in soccer. Two-way markets start at 1.90 each. */
  readonly prices?: Prices;
  /** The main lines: −0.5 and 2.5 in soccer, −5.5 and 210.5 in basketball. */
  readonly spread?: number;
  readonly total?: number;
}

const HOUR_MS = 3_600_000;

export class ScriptedMatch {
  id = 0;
  readonly key: string;
  readonly winner: ScriptedMarket;
  readonly spread: ScriptedMarket;
  readonly total: ScriptedMarket;
  readonly #wire: Wire;
  readonly #markets: ScriptedMarket[] = [];
  readonly #heading: Omit<SourceMatch, 'info'>;
  readonly #delayMs: number;
  #info: MatchInfo;

  constructor(wire: Wire, options: MatchOptions, number: number) {
    const {
      sport = 'soccer',
      home = `Home ${number}`,
      away = `Away ${number}`,
      isLive,
      isOutright = false,
    } = options;
    const isSoccer = sport === 'soccer';

    this.key = options.key ?? randomUUID();
    this.#wire = wire;
    this.#delayMs = options.delayMs ?? 0;
    this.#info = isLive ? { Status: 'in-play', HomeScore: 0, AwayScore: 0 } : { Status: 'not-started' };
    this.#heading = {
      key: this.key,
      name: `${home} v ${away}`,
      teams: isOutright ? null : { home, away },
      logos: options.logos,
      sport,
      category: { name: options.category ?? 'Testland', rank: 1 },
      tournament: { name: options.tournament ?? 'Test League', rank: 1, isTop: options.isTop },
      startsAtMs: options.startsAtMs ?? Date.now() + (isLive ? 0 : HOUR_MS),
      isOutright,
    };
    this.winner = this.#add(winnerPlan(isSoccer, options.prices));
    this.spread = this.#add(spreadPlan(options.spread ?? (isSoccer ? -0.5 : -5.5), true));
    this.total = this.#add(totalPlan(options.total ?? (isSoccer ? 2.5 : 210.5), true));
  }

  /** An alternative line, which is not among the preview markets. */
  addLine(kind: 'spread' | 'total', line: number, prices?: Prices): Promise<ScriptedMarket> {
    return this.addMarket((kind === 'spread' ? spreadPlan : totalPlan)(line, false, prices));
  }

  async addMarket(plan: MarketPlan): Promise<ScriptedMarket> {
    const market = this.#add(plan);
    await this.publish();

    return market;
  }

  /** Puts the match in play, if it was not. It suspends nothing. */
  setScore(HomeScore: number, AwayScore: number): Promise<void> {
    return this.setInfo({ Status: 'in-play', HomeScore, AwayScore });
  }

  setInfo(info: MatchInfo): Promise<void> {
    this.#info = info;

    return this.publish();
  }

  report(incidents: readonly Incident[]): Promise<void> {
    return this.#wire.send({ kind: 'incidents', matchKey: this.key, incidents });
  }

  suspend(isSuspended = true): Promise<void> {
    return this.#wire.send({ kind: 'match-suspension', matchKey: this.key, isSuspended });
  }

  /** Settles every market by the score. Calling it again corrects the result. */
  finish(HomeScore: number, AwayScore: number): Promise<void> {
    this.#info = { Status: 'finished', HomeScore, AwayScore };
    const closings = this.#markets.flatMap((market) => market.closeAt(HomeScore, AwayScore));

    return this.#wire.send({ kind: 'match-info', matchKey: this.key, info: this.#info }, ...closings);
  }

  abandon(): Promise<void> {
    return this.#wire.send({ kind: 'match-abandoned', matchKey: this.key });
  }

  remove(): Promise<void> {
    return this.#wire.send({ kind: 'match-removed', matchKey: this.key });
  }

  describe(): SourceUpdate[] {
    const delayMs = this.#info.Status === 'not-started' ? 0 : this.#delayMs;

    return [
      { kind: 'match', match: { ...this.#heading, info: this.#info } },
      ...this.#markets.flatMap((market, rank) => market.describe(rank, delayMs)),
    ];
  }

  async publish(): Promise<void> {
    await this.#wire.send(...this.describe());

    const record = await this.#wire.recordOf(this.key);
    this.id = record.entry.ID;
    for (const market of this.#markets) market.learnIds(record);
  }

  #add(plan: MarketPlan): ScriptedMarket {
    const market = new ScriptedMarket(this.#wire, this.key, plan);
    this.#markets.push(market);

    return market;
  }
}
