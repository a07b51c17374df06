import { DEFAULT_HOUSE_RULES } from '#core/default-rules.ts';
import { OddsChangePolicy } from '#core/odds-change.ts';
import { emptySlip, type OfferedSelection } from '#core/slip.ts';
import { quoteSlip } from '#core/slip-quote.ts';
import { reduceSlip } from '#core/slip-reducer.ts';
import { type Figure, figure } from './figure.ts';

const ROUNDS = 9;
const QUOTES_PER_ROUND = 2000;

/** What the slip does when a price of a 5-of-10 system moves: reduce, check and price. */
export function benchSystem(): Figure[] {
  const context = { language: 'en-US', currency: 'EUR', rules: DEFAULT_HOUSE_RULES } as const;
  const selections = Array.from({ length: 10 }, (_, index): OfferedSelection<null> => {
    const id = index + 1;
    const ids = { oddId: id, marketId: id, matchId: id, tournamentId: 1 };

    return {
      ...ids,
      isOutright: false,
      isLive: true,
      sport: 'soccer',
      price: 1370 + 211 * index,
      label: null,
    };
  });

  let slip = emptySlip<null>(OddsChangePolicy.ACCEPT_ANY_ODDS);
  slip = reduceSlip(slip, { type: 'replace', selections, tab: 'system' });
  slip = reduceSlip(slip, { type: 'amount', field: 'system:5', text: '0.25' });

  const samples = Array.from({ length: ROUNDS }, () => {
    const startMs = performance.now();
    for (let step = 0; step < QUOTES_PER_ROUND; step += 1) {
      slip = reduceSlip(slip, { type: 'update', oddId: 1 + (step % 10), price: 1101 + step });
      const { bet, figures } = quoteSlip(slip, context);
      if (!bet || figures?.lineCount !== 252) throw new Error('The slip is not a placeable 252-line system.');
    }
    return (performance.now() - startMs) / QUOTES_PER_ROUND;
  });

  return [figure('Re-pricing a 252-line system', 'ms', samples, { atMost: 0.2 })];
}
