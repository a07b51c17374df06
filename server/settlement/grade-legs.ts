import type { Verdict } from '#contract/market.ts';
import type { Score } from '#contract/match.ts';
import type { SelectionTerms } from '#contract/tickets.ts';
import { gradeHandicapInPlay, type Score as OwnScore } from '#core/grading.ts';
import { LineResult } from '#core/leg.ts';
import { succeed } from '#core/outcome.ts';
import { gradeTeaserLeg } from '#core/teaser.ts';
import { selectionOf } from '#feed/selection-terms.ts';
import { unavailable } from '#server/bets/live-price.ts';
import type { Sql } from '#server/database/database.ts';
import type { ResultsRecord } from '#server/leader/records.ts';
import { latestResults } from '#server/leader/store.ts';
import type { Answer } from '#server/refusal.ts';
import type { StoredLeg, StoredTicket } from '#server/tickets/store.ts';

const UNDECIDED: Verdict = { result: LineResult.PENDING };
const CANCELLED: Verdict = { result: LineResult.CANCELLED };

/** The ticket's legs as the latest stored results have them. */
export async function gradeLegs(sql: Sql, ticket: StoredTicket): Promise<StoredLeg[]> {
  const byMatch = await latestResults(
    sql,
    ticket.legs.map((leg) => leg.match_id),
  );

  return ticket.legs.map((leg) => {
    const results = byMatch.get(leg.match_id);
    const { result, deadHeat = null } = results ? gradeLeg(ticket, leg, results) : UNDECIDED;

    return { ...leg, result, dead_heat: deadHeat, final_score: results?.finalScore ?? null };
  });
}

/** Results are stored before they are published, so the feed may still show a decided selection as open. */
export async function checkUndecided(sql: Sql, selections: readonly SelectionTerms[]): Promise<Answer<null>> {
  const byMatch = await latestResults(
    sql,
    selections.map(({ Match }) => Match.ID),
  );
  const decided = selections.find(({ Match, Odd }) => {
    const results = byMatch.get(Match.ID);

    return results && (results.isOver || storedVerdict(results, Odd.ID));
  });

  return decided ? unavailable(decided.Odd.ID, 'closed') : succeed(null);
}

/** With the backed side first. A total reads the same either way. */
export function ownScore({ Odd }: SelectionTerms, { HomeScore, AwayScore }: Score): OwnScore {
  return Odd.Outcome === 'away' ? [AwayScore, HomeScore] : [HomeScore, AwayScore];
}

function storedVerdict({ verdicts }: ResultsRecord, oddId: number): Verdict | undefined {
  return verdicts.find(([id]) => id === oddId)?.[1];
}

function gradeLeg(ticket: StoredTicket, leg: StoredLeg, results: ResultsRecord): Verdict {
  const placedAtMs = ticket.placed_at.getTime();
  const isCancelled = results.cancellations.some(
    ({ marketId, fromMs, toMs }) => marketId === leg.market_id && fromMs <= placedAtMs && placedAtMs <= toMs,
  );
  if (isCancelled) return CANCELLED;

  const verdict = storedVerdict(results, leg.odd_id) ?? UNDECIDED;
  const grade = scoreGrading(ticket, leg.terms);
  // Even a leg that goes by the score waits for its market's verdict, so that a rollback reopens it too.
  if (!grade || verdict.result === LineResult.PENDING || verdict.result === LineResult.CANCELLED)
    return verdict;

  if (results.finalScore) return { result: grade(ownScore(leg.terms, results.finalScore)) };
  return results.isOver ? CANCELLED : UNDECIDED;
}

/** For a leg whose line is not the one that its source grades. */
function scoreGrading(
  { terms: { teaser } }: StoredTicket,
  picked: SelectionTerms,
): ((final: OwnScore) => LineResult) | null {
  const { line } = selectionOf(picked);
  const { Score: atPlacement } = picked;

  if (line && teaser) return (final) => gradeTeaserLeg(line.market, line.value, teaser.points, final);
  if (line?.market !== 'handicap' || !atPlacement) return null;

  return (final) => gradeHandicapInPlay(line.value, ownScore(picked, atPlacement), final);
}
