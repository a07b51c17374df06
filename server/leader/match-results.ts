import { isDeepStrictEqual } from 'node:util';
import type { Verdict } from '#contract/market.ts';
import { isOver, type MatchInfo } from '#contract/match.ts';
import { LineResult } from '#core/leg.ts';
import type { Cancellation, OddVerdicts, ResultsRecord } from './records.ts';

const UNDECIDED: Verdict = { result: LineResult.PENDING };

/** What is decided about one match. Saying the same thing twice makes no new version. */
export class MatchResults {
  readonly #matchId: number;
  /** The source's. */
  readonly #verdicts: Map<number, Verdict>;
  /** The staff's, by market. They win. */
  readonly #rulings = new Map<number, ReadonlyMap<number, Verdict>>();
  readonly #cancellations: Cancellation[];
  #ending: Pick<ResultsRecord, 'isOver' | 'finalScore'>;
  #version: number;
  #hasUnsaved = false;

  constructor(matchId: number, stored: ResultsRecord | null = null) {
    this.#matchId = matchId;
    this.#verdicts = new Map(stored?.verdicts);
    this.#cancellations = [...(stored?.cancellations ?? [])];
    this.#ending = { isOver: stored?.isOver ?? false, finalScore: stored?.finalScore ?? null };
    this.#version = stored?.version ?? 0;

    for (const [marketId, sourceVerdicts] of stored?.overruled ?? []) {
      this.#rulings.set(
        marketId,
        new Map(sourceVerdicts.map(([oddId]) => [oddId, this.#sourceVerdict(oddId)])),
      );
      for (const [oddId, verdict] of sourceVerdicts) this.decide(oddId, verdict);
    }
    this.#hasUnsaved = false;
  }

  resultOf(oddId: number): LineResult {
    for (const ruling of this.#rulings.values()) {
      const verdict = ruling.get(oddId);
      if (verdict) return verdict.result;
    }
    return this.#sourceVerdict(oddId).result;
  }

  /** Sets the staff's verdicts on a market, or with null lets the source's count again. */
  rule(marketId: number, verdicts: OddVerdicts | null): void {
    const ruling = verdicts ? new Map(verdicts) : undefined;
    this.#hasUnsaved ||= !isDeepStrictEqual(ruling, this.#rulings.get(marketId));

    if (ruling) this.#rulings.set(marketId, ruling);
    else this.#rulings.delete(marketId);
  }

  decide(oddId: number, { result, deadHeat }: Verdict): void {
    const verdict = deadHeat ? { result, deadHeat } : { result };
    if (isDeepStrictEqual(verdict, this.#sourceVerdict(oddId))) return;

    if (result === LineResult.PENDING) this.#verdicts.delete(oddId);
    else this.#verdicts.set(oddId, verdict);
    this.#hasUnsaved = true;
  }

  rollBack(oddIds: Iterable<number>): void {
    for (const oddId of oddIds) this.decide(oddId, UNDECIDED);
  }

  voidUndecided(oddIds: Iterable<number>): void {
    for (const oddId of oddIds) {
      if (!this.#verdicts.has(oddId)) this.decide(oddId, { result: LineResult.CANCELLED });
    }
  }

  cancelBets(cancellation: Cancellation): void {
    if (this.#cancellations.some((known) => isDeepStrictEqual(known, cancellation))) return;

    this.#cancellations.push(cancellation);
    this.#hasUnsaved = true;
  }

  follow({ Status, HomeScore, AwayScore }: MatchInfo): void {
    const hasFinalScore = Status === 'finished' && HomeScore !== undefined && AwayScore !== undefined;
    const ending = {
      isOver: isOver(Status),
      finalScore: hasFinalScore ? { HomeScore, AwayScore } : null,
    };

    this.#hasUnsaved ||= !isDeepStrictEqual(ending, this.#ending);
    this.#ending = ending;
  }

  /** The next version, if anything changed since the last. */
  takeRecord(): ResultsRecord | null {
    if (!this.#hasUnsaved) return null;
    this.#hasUnsaved = false;
    this.#version += 1;

    const rulings = [...this.#rulings];
    const overruled = rulings.map(
      ([marketId, ruling]) =>
        [marketId, [...ruling.keys()].map((oddId) => [oddId, this.#sourceVerdict(oddId)] as const)] as const,
    );
    return {
      matchId: this.#matchId,
      version: this.#version,
      verdicts: [...new Map([...this.#verdicts, ...rulings.flatMap(([, ruling]) => [...ruling])])],
      ...(overruled.length > 0 && { overruled }),
      cancellations: [...this.#cancellations],
      ...this.#ending,
    };
  }

  #sourceVerdict(oddId: number): Verdict {
    return this.#verdicts.get(oddId) ?? UNDECIDED;
  }
}
