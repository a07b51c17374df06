import { ArrowDownNarrowWide } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useFeed } from '#client/feed/feed.ts';
import { t } from '#client/i18n.ts';
import type { Match } from '#contract/match.ts';
import type { MarketView } from '#contract/worker.ts';
import { Button } from '#ui/button.tsx';
import { arrange, type Cell } from './market-layouts.ts';
import { Outcomes } from './outcomes.tsx';

/** Favourites first, as they stood when the card was opened. Moving prices never reorder them; the player may. */
export function Runners({
  match,
  market,
}: {
  readonly match: Match;
  readonly market: MarketView;
}): ReactElement {
  const favourites = useFeed('favourites', match.ID, market.book, market.ID);
  const [order, setOrder] = useState(favourites);
  if (favourites && !order) setOrder(favourites);

  const { columnCount, headings, cells } = arrange(match, market);
  const ranks = new Map(order?.map((oddId, rank) => [oddId, rank]));
  const rankOf = ({ odd }: Cell): number => ranks.get(odd.ID) ?? ranks.size;
  const isSorted = favourites?.join() === order?.join();

  return (
    <>
      <Outcomes
        {...{ match, market, columnCount, headings }}
        cells={cells.toSorted((left, right) => rankOf(left) - rankOf(right))}
      />
      <Button variant="quiet" disabled={isSorted} onClick={() => setOrder(favourites)}>
        <ArrowDownNarrowWide size={14} aria-hidden />
        {t(isSorted ? 'markets.favouritesFirst' : 'markets.sortRunners')}
      </Button>
    </>
  );
}
