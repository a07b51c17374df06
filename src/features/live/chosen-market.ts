import type { ChosenMarket } from '#client/pins.ts';
import type { MarketView } from '#contract/worker.ts';
import { familyKey } from '#widgets/market-kind.ts';
import { previewMarket } from '#widgets/preview.tsx';

const MAX_ODDS_ON_CARD = 3;

export function fitsCard({ odds, Status }: MarketView): boolean {
  return odds.length > 0 && odds.length <= MAX_ODDS_ON_CARD && Status !== 'closed';
}

export function choiceOf(market: MarketView): ChosenMarket {
  return {
    id: market.ID,
    family: familyKey(market),
    line: market.MarketSpecifications.Line ?? 0,
  };
}

/** The chosen market. Once that has closed, the nearest of its other lines, and failing that the main market. */
export function marketToShow(markets: readonly MarketView[], chosen?: ChosenMarket): MarketView | undefined {
  const distance = (market: MarketView): number =>
    market.ID === chosen?.id ? -1 : Math.abs(choiceOf(market).line - (chosen?.line ?? 0));
  const [nearest] = markets
    .filter((market) => fitsCard(market) && familyKey(market) === chosen?.family)
    .sort((left, right) => distance(left) - distance(right));

  return nearest ?? previewMarket(markets, 'winner');
}
