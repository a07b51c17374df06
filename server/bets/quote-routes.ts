import type { betslipRoutes, QuotedSelection } from '#contract/routes/betslip.ts';
import type { RouteOutput } from '#contract/routes/index.ts';
import { BetType } from '#core/bet-type.ts';
import { bonusPercent } from '#core/bonus.ts';
import { MAX_SINGLES } from '#core/check-legs.ts';
import { LineResult } from '#core/leg.ts';
import { succeed } from '#core/outcome.ts';
import { exactPrice, formatPrice, NO_PRICE } from '#core/price.ts';
import { clashingPairs } from '#core/selection.ts';
import { selectionOf, selectionTerms } from '#feed/selection-terms.ts';
import type { Handlers } from '#server/http/handlers.ts';
import { refuse } from '#server/refusal.ts';
import type { Replica } from '#server/replica.ts';
import type { Sportsbook } from '#server/sportsbook.ts';
import { availabilityNow, findOdd, findOpenOdd, unavailable } from './live-price.ts';

/** The calls that a slip makes before it is placed. They keep nothing. */
export function quoteHandlers({ replica, house: { rules } }: Sportsbook) {
  return {
    async 'POST /api/betslip/addSelection'({ OddID, OddIDs }) {
      if (OddIDs.includes(OddID)) {
        return refuse('LineAlreadyAddedException', 'This selection is on the slip already.', {
          OddIDs: [OddID],
        });
      }
      if (OddIDs.length >= MAX_SINGLES) {
        return refuse(
          'MaximumAllowedSelectionsExceededException',
          `A slip takes at most ${MAX_SINGLES} selections.`,
          { Limit: String(MAX_SINGLES) },
        );
      }

      const open = findOpenOdd(replica, OddID);
      return open.ok ? succeed(quoteSlip(replica, [...OddIDs, OddID])) : open;
    },

    'POST /api/betslip/removeSelection': async ({ OddID, OddIDs }) =>
      succeed(
        quoteSlip(
          replica,
          OddIDs.filter((id) => id !== OddID),
        ),
      ),

    'POST /api/betslip/getBetslip': async ({ OddIDs }) => succeed(quoteSlip(replica, OddIDs)),

    'POST /api/betslip/getSelectionsStatus': async ({ OddIDs }) =>
      succeed({ Selections: OddIDs.map((id) => statusOf(replica, id)) }),

    async 'POST /api/betslip/getAccumulatorBonus'({ OddIDs }) {
      const {
        Selections,
        MissingOddIDs: [missing],
        IncompatibleSelections,
      } = quoteSlip(replica, OddIDs);
      if (missing !== undefined) return unavailable(missing, 'missing');

      const legs = Selections.map(({ OddID }) => ({
        price: exactPrice(replica.model.odds.get(OddID)?.Value ?? NO_PRICE),
        result: LineResult.PENDING,
      }));
      const isCombo = IncompatibleSelections.length === 0;

      return succeed({
        Percent: isCombo ? bonusPercent({ type: BetType.COMBO, currency: 'EUR', legs }, rules) : '0',
        MinPrice: rules.accumulatorBonus.minPrice,
        PercentByWins: rules.accumulatorBonus.percentByWins,
      });
    },
  } satisfies Partial<Handlers<typeof betslipRoutes>>;
}

function quoteSlip(replica: Replica, oddIds: readonly number[]): RouteOutput<'POST /api/betslip/getBetslip'> {
  const Selections: QuotedSelection[] = [];
  const MissingOddIDs: number[] = [];

  for (const oddId of new Set(oddIds)) {
    const found = findOdd(replica, oddId);
    if (!found) {
      MissingOddIDs.push(oddId);
      continue;
    }

    const { match, odd } = found;
    Selections.push({
      ...statusOf(replica, oddId),
      Book: odd.market.book.kind,
      Terms: selectionTerms(match, odd.market, odd),
    });
  }

  const IncompatibleSelections = clashingPairs(Selections.map(({ Terms }) => selectionOf(Terms)));
  return { Selections, MissingOddIDs, IncompatibleSelections };
}

function statusOf(replica: Replica, OddID: number): Omit<QuotedSelection, 'Book' | 'Terms'> {
  const odd = replica.model.odds.get(OddID);
  const Availability = odd ? availabilityNow(replica, odd) : 'closed';

  return {
    OddID,
    Value: odd && odd.Value !== NO_PRICE ? formatPrice(odd.Value) : null,
    Availability,
    IsSuspended: Availability !== 'open',
    Result: odd?.Result ?? LineResult.PENDING,
  };
}
