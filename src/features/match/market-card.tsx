import { ChartLine } from 'lucide-react';
import { Fragment, memo, type ReactElement, type ReactNode } from 'react';
import { t } from '#client/i18n.ts';
import { useRemembered } from '#client/remembered.ts';
import type { Match } from '#contract/match.ts';
import { Button, IconButton } from '#ui/button.tsx';
import { Badge } from '#ui/states.tsx';
import styles from './market-card.module.scss';
import { cutLadder, type MarketGroup } from './market-groups.ts';
import { arrange } from './market-layouts.ts';
import { presentationOf } from './market-types.ts';
import { Outcomes } from './outcomes.tsx';
import { Panel } from './panel.tsx';
import { Runners } from './runners.tsx';

interface MarketCardProps {
  readonly match: Match;
  readonly group: MarketGroup;
  readonly isOpen: boolean;
  readonly onToggle: (groupKey: string) => void;
  readonly onChart: (group: MarketGroup) => void;
}

export const MarketCard = memo(function MarketCard(props: MarketCardProps): ReactElement {
  const { match, group, isOpen, onToggle, onChart } = props;
  const { key, name, markets } = group;

  return (
    <Panel
      className={styles.card}
      title={
        <>
          {name}
          {markets.every(({ Lock }) => Lock === 'display-only') && (
            <Badge>{t('availability.display-only')}</Badge>
          )}
        </>
      }
      tools={<IconButton icon={ChartLine} label={t('chart.open', { name })} onClick={() => onChart(group)} />}
      isOpen={isOpen}
      onToggle={() => onToggle(key)}
    >
      <div className={styles.body}>
        {presentationOf(markets[0]).layout === 'runners' ? (
          markets.map((market) => <Runners key={market.ID} match={match} market={market} />)
        ) : (
          <Lines match={match} group={group} />
        )}
      </div>
    </Panel>
  );
}, looksTheSame);

function Lines({ match, group }: Pick<MarketCardProps, 'match' | 'group'>): ReactNode {
  const [showsAll, setShowsAll] = useRemembered(`ladder/${match.ID}/${group.key}`, false);
  const nearest = cutLadder(group);
  const lines = (showsAll ? group.markets : nearest).map((market) => ({ market, ...arrange(match, market) }));

  return (
    <>
      {lines.map(({ market, headings, columnCount, cells }, index) => (
        <Fragment key={market.ID}>
          {headings.length > 0 && headings.join() !== lines[index - 1]?.headings.join() && (
            // Each button's own name says the same.
            <div className={styles.headings} aria-hidden>
              {headings.map((heading) => (
                <span key={heading}>{heading}</span>
              ))}
            </div>
          )}
          <Outcomes
            {...{ match, market, columnCount, headings, cells }}
            isMain={market.ID === group.mainId}
          />
        </Fragment>
      ))}
      {nearest.length < group.markets.length && (
        <Button variant="quiet" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? t('markets.fewerLines') : t('markets.allLines', { count: group.markets.length })}
        </Button>
      )}
    </>
  );
}

/** Any market's news brings a copy of them all, and drawing a hundred again would stall a weak phone. */
function looksTheSame(before: MarketCardProps, after: MarketCardProps): boolean {
  const shownPart = ({
    match: { Version, MarketsCount, Info, ...heading },
    group,
    isOpen,
  }: MarketCardProps): string =>
    // A selection copies the score, and each button learns of a suspension by itself.
    JSON.stringify([
      heading,
      Info.HomeScore,
      Info.AwayScore,
      isOpen,
      group.name,
      group.mainId,
      group.markets.map(({ Status, ...market }) => market),
    ]);

  return (
    before.onToggle === after.onToggle &&
    before.onChart === after.onChart &&
    shownPart(before) === shownPart(after)
  );
}
