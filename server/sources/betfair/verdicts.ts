import type { Verdict } from '#contract/market.ts';
import { LineResult } from '#core/leg.ts';
import { shownRunners } from './describe-market.ts';
import { type Definition, type Runner, runnerKey } from './message.ts';

/** Undecided runners are included, so that a verdict which Betfair takes back is taken back here. */
export function verdictsOf(definition: Definition): [string, Verdict][] {
  const runners = shownRunners(definition);
  const tied = runners.filter((runner) => runner.status === 'WINNER').length;
  // With several places, the file does not say which of the winners tied for the last.
  const isDeadHeat = definition.numberOfWinners === 1 && tied > 1 && !runners.some((runner) => runner.hc);

  return runners.map((runner) => {
    const result = resultOf(runner, definition);
    const sharesWin = isDeadHeat && result === LineResult.WIN;

    return [runnerKey(runner), sharesWin ? { result, deadHeat: { places: 1, tied } } : { result }];
  });
}

function resultOf({ status }: Runner, { marketType, numberOfWinners }: Definition): LineResult {
  switch (status) {
    case 'WINNER':
      return LineResult.WIN;
    case 'LOSER':
      return LineResult.LOST;
    case 'PLACED':
      // An each-way market's price is the price to win.
      return marketType !== 'EACH_WAY' && (numberOfWinners ?? 1) > 1 ? LineResult.WIN : LineResult.LOST;
    case 'REMOVED':
    case 'REMOVED_VACANT':
      return LineResult.REFUND;
    default:
      return LineResult.PENDING;
  }
}
