import { ChevronsDownUp, ChevronsUpDown, Hourglass, ListFilter } from 'lucide-react';
import { type ReactElement, useCallback, useRef, useState } from 'react';
import { t } from '#client/i18n.ts';
import { openOverlay, useIsOverlayOpen } from '#client/overlays.ts';
import { toggled, useRemembered } from '#client/remembered.ts';
import type { Match } from '#contract/match.ts';
import type { MarketView } from '#contract/worker.ts';
import { Button, IconButton } from '#ui/button.tsx';
import { Badge, EmptyState } from '#ui/states.tsx';
import { ChartDialog } from './chart-dialog.tsx';
import { MarketCard } from './market-card.tsx';
import { MarketFilters, NO_FILTER, passes } from './market-filters.tsx';
import { groupMarkets, isDone, type MarketGroup } from './market-groups.ts';
import styles from './match-page.module.scss';
import { Panel } from './panel.tsx';

interface MarketsProps {
  readonly match: Match;
  readonly markets: readonly MarketView[];
  readonly evenLineIds: readonly number[] | undefined;
}

/** Fewer cards than this are taken in at a glance. */
const LEAST_FILTERED = 3;

export function Markets({ match, markets, evenLineIds }: MarketsProps): ReactElement {
  const [filter, setFilter] = useRemembered(`market-filter/${match.ID}`, NO_FILTER);
  const [showsSettled, setShowsSettled] = useRemembered<boolean | null>(`settled/${match.ID}`, null);
  const folding = useFolding(match.ID);
  // The chart keeps the lines that it was opened with, though they may close.
  const [charted, setCharted] = useState<MarketGroup | null>(null);
  const isChartOpen = useIsOverlayOpen('price-history');

  const openChart = useCallback((group: MarketGroup) => {
    setCharted(group);
    openOverlay('price-history');
  }, []);

  if (markets.length === 0)
    return <EmptyState icon={Hourglass} title={t(match.IsFinished ? 'match.over' : 'match.noMarkets')} />;

  const open = groupMarkets(
    match,
    markets.filter((market) => !isDone(market)),
    evenLineIds,
  );
  const settled = groupMarkets(match, markets.filter(isDone)).map((group) => ({
    ...group,
    key: `settled/${group.key}`,
  }));
  const shownOpen = open.filter((group) => passes(group, filter));
  const shownSettled = settled.filter((group) => passes(group, filter));
  const isSettledOpen = showsSettled ?? shownOpen.length === 0;
  const hasOpenCard = [...shownOpen, ...(isSettledOpen ? shownSettled : [])].some(({ key }) =>
    folding.isOpen(key),
  );

  const card = (group: MarketGroup): ReactElement => (
    <MarketCard
      key={group.key}
      {...{ match, group }}
      isOpen={folding.isOpen(group.key)}
      onToggle={folding.toggle}
      onChart={openChart}
    />
  );

  return (
    <div className={styles.markets}>
      {open.length + settled.length >= LEAST_FILTERED && (
        <MarketFilters
          match={match}
          groups={open.length > 0 ? open : settled}
          filter={filter}
          onChange={setFilter}
        >
          <IconButton
            icon={hasOpenCard ? ChevronsDownUp : ChevronsUpDown}
            label={t(hasOpenCard ? 'markets.collapseAll' : 'markets.expandAll')}
            onClick={() => folding.setAll(!hasOpenCard)}
          />
        </MarketFilters>
      )}
      {shownOpen.map(card)}
      {shownSettled.length > 0 && (
        <Panel
          className={styles.settled}
          title={
            <>
              {t('markets.settled')}
              <Badge>{shownSettled.flatMap((group) => group.markets).length}</Badge>
            </>
          }
          isOpen={isSettledOpen}
          onToggle={() => setShowsSettled(!isSettledOpen)}
        >
          {shownSettled.map(card)}
        </Panel>
      )}
      {shownOpen.length + shownSettled.length === 0 && (
        <EmptyState icon={ListFilter} title={t('markets.noneFit')}>
          <Button onClick={() => setFilter(NO_FILTER)}>{t('markets.clearFilter')}</Button>
        </EmptyState>
      )}
      {isChartOpen && charted && <ChartDialog match={match} group={charted} />}
    </div>
  );
}

/** Which cards are open. Those that come later follow the last "expand all" or "collapse all". */
function useFolding(matchId: number) {
  const [state, setState] = useRemembered(`folding/${matchId}`, {
    areOpen: true,
    exceptions: [] as string[],
  });
  // The cards skip renders, so they need a function that lasts.
  const latest = useRef({ state, setState });
  latest.current = { state, setState };

  return {
    isOpen: (key: string) => state.areOpen !== state.exceptions.includes(key),
    setAll: (areOpen: boolean) => setState({ areOpen, exceptions: [] }),
    toggle: useCallback((key: string) => {
      const { state, setState } = latest.current;
      setState({ ...state, exceptions: toggled(state.exceptions, key) });
    }, []),
  };
}
