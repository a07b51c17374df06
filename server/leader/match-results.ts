import { isDeepStrictEqual } from 'node:util';
import type { Verdict } from '#contract/market.ts';
import { isOver, type MatchInfo } from '#contract/match.ts';
import { LineResult } from '#core/leg.ts';
import type { Cancellation, ResultsRecord } from './records.ts';

const UNDECIDED: Verdict = { result: LineResult.PENDING };

/** What is decided about one match. Saying the same thing twice makes no new version. */
export class MatchResults {
  readonly #matchId: number;
  readonly #verdicts: Map<number, Verdict>;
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
  }

  resultOf(oddId: number): LineResult {
    return this.#verdicts.get(oddId)?.result ?? LineResult.PENDING;
  }

  decide(oddId: number, { result, deadHeat }: Verdict): void {
    const verdict = deadHeat ? { result, deadHeat } : { result };
    if (isDeepStrictEqual(verdict, this.#verdicts.get(oddId) ?? UNDECIDED)) return;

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

    return {
      matchId: this.#matchId,
      version: this.#version,
      verdicts: [...this.#verdicts],
      cancellations: [...this.#cancellations],
      ...this.#ending,
    };
  }
}
