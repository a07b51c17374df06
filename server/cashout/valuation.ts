import { BOOK_KINDS } from '#contract/channels.ts';
import { MatchType } from '#contract/match.ts';
import type { CashoutOffer } from '#contract/routes/cashout.ts';
import { TicketStatus } from '#contract/tickets.ts';
import { cashoutOffer, fairChance, type LegChance } from '#core/cashout.ts';
import { handicapLineNow } from '#core/grading.ts';
import { LineResult } from '#core/leg.ts';
import { fail, type Outcome } from '#core/outcome.ts';
import { type HeldOdd, marketsOf } from '#feed/model.ts';
import { selectionOf, selectionTerms } from '#feed/selection-terms.ts';
import { availabilityNow } from '#server/bets/live-price.ts';
import type { Replica } from '#server/replica.ts';
import { ownScore } from '#server/settlement/grade-legs.ts';
import { engineBet } from '#server/tickets/engine-bet.ts';
import type { StoredLeg, StoredTicket } from '#server/tickets/store.ts';

export interface Valuation {
  /** For all that is still running. */
  readonly offer: Outcome<bigint, NonNullable<CashoutOffer['Reason']>>;
  /** What the undecided legs were priced from. Part of the live model: read them before the next `await`. */
  readonly odds: readonly HeldOdd[];
}

export function valueTicket(replica: Replica, ticket: StoredTicket): Valuation {
  const odds: HeldOdd[] = [];
  if (ticket.settled_at) return { offer: fail('decided'), odds };
  if (ticket.status !== TicketStatus.ACCEPTED) return { offer: fail('in-progress'), odds };

  function chanceOf({ stored }: { stored: StoredLeg }): LegChance {
    const odd = sameBetNow(replica, stored);
    if (!odd) return 'no-price';

    const availability = availabilityNow(replica, odd);
    if (availability === 'unpriced' || availability === 'display-only') return 'no-price';
    if (availability !== 'open') return 'suspended';

    odds.push(odd);
    const { odds: all, Winners } = odd.market;
    const prices = all.filter(({ Result }) => Result === LineResult.PENDING).map(({ Value }) => Value);
    return fairChance(
      odd.Value,
      prices,
      Winners - all.filter(({ Result }) => Result === LineResult.WIN).length,
    );
  }

  return {
    offer: cashoutOffer(engineBet(ticket), ticket.terms.rules, chanceOf, BigInt(ticket.running_stake)),
    odds,
  };
}

/** An Asian handicap in play counts from the score of the moment, so a score moves the same bet to another line. */
function sameBetNow({ model }: Replica, { odd_id, match_id, terms }: StoredLeg): HeldOdd | undefined {
  const { line } = selectionOf(terms);
  const match = model.matches.get(match_id);
  if (line?.market !== 'handicap' || match?.Type !== MatchType.LIVE) return model.odds.get(odd_id);

  const { HomeScore, AwayScore } = match.Info;
  if (HomeScore === undefined || AwayScore === undefined) return undefined;

  const atPlacement = ownScore(terms, terms.Score ?? { HomeScore: 0, AwayScore: 0 });
  const lineNow = handicapLineNow(line.value, atPlacement, ownScore(terms, { HomeScore, AwayScore }));

  return marketsOf(model, match_id, BOOK_KINDS)
    .flatMap((market) => market.odds)
    .find(
      (odd) =>
        odd.Outcome === terms.Odd.Outcome &&
        odd.SpecialBetValue === lineNow &&
        selectionOf(selectionTerms(match, odd.market, odd)).line?.market === 'handicap',
    );
}
