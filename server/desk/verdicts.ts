import type { OddResult } from '#contract/routes/desk-markets.ts';
import { LineResult, lineResultName } from '#core/leg.ts';
import { succeed } from '#core/outcome.ts';
import type { MarketRecord, OddVerdicts } from '#server/leader/records.ts';
import { type Answer, refuseField } from '#server/refusal.ts';

export function voidVerdicts({ Odds }: MarketRecord): OddVerdicts {
  return Odds.map(({ ID }) => [ID, { result: LineResult.CANCELLED }]);
}

/** Refuses results that cannot all be true of the market. */
export function readVerdicts(
  { Odds, Winners }: MarketRecord,
  results: readonly OddResult[],
): Answer<OddVerdicts> {
  const given = new Set(results.map(({ OddID }) => OddID));
  if (results.length !== Odds.length || !Odds.every(({ ID }) => given.has(ID)))
    return refuseField('Results', `expected one result for each of the market's ${Odds.length} outcomes`);

  const tied = results.filter(({ IsDeadHeat }) => IsDeadHeat);
  const places =
    Winners - results.filter(({ Result, IsDeadHeat }) => Result === LineResult.WIN && !IsDeadHeat).length;
  if (Winners > 0 && places < 0)
    return refuseField('Results', `no more than ${Winners} can win this market, except in a dead heat`);

  const isSoundTie =
    places >= 1 && tied.length > places && tied.every(({ Result }) => Result === LineResult.WIN);
  if (tied.length > 0 && !isSoundTie)
    return refuseField(
      'Results',
      'a dead heat needs a free place, and more winners than there are places left',
    );

  return succeed(
    results.map(({ OddID, Result: result, IsDeadHeat }) => [
      OddID,
      IsDeadHeat ? { result, deadHeat: { places, tied: tied.length } } : { result },
    ]),
  );
}

/** For the audit log, in the source's words. */
export function describeVerdicts({ Odds }: MarketRecord, verdicts: OddVerdicts): string {
  return verdicts
    .map(([oddId, { result, deadHeat }]) => {
      const share = deadHeat ? ` ${deadHeat.places}/${deadHeat.tied}` : '';

      return `${Odds.find(({ ID }) => ID === oddId)?.Title}: ${lineResultName(result)}${share}`;
    })
    .join(', ');
}
