import { type ReactElement, Suspense, useMemo, useRef } from 'react';
import { useLocation } from 'wouter';
import { toggled, useRemembered } from '#client/remembered.ts';
import { useSetting } from '#client/settings.ts';
import type { Listing } from '#contract/listing.ts';
import { MAIN_KINDS, type MainKind } from '#feed/market-lines.ts';
import { classes } from '#ui/classes.ts';
import { useScrollAnchor } from '#ui/use-scroll-anchor.ts';
import { useSteady } from '#ui/use-steady.ts';
import { useVisibleRange } from '#ui/use-visible-range.ts';
import { useWidth } from '#ui/use-width.ts';
import { LIST_FORMATS, type ListFormatName } from './list-formats.ts';
import { HEADING_HEIGHT, layOut } from './list-layout.ts';
import styles from './match-list.module.scss';
import { TournamentHeading } from './tournament-heading.tsx';

/** Rows this far off the screen are subscribed too, so their prices are there when they scroll in. */
const MARGIN_PX = 400;
const WIDE_PX = 600;
const THREE_MARKETS_PX = 780;

const ONE_KIND: readonly MainKind[] = ['winner'];
const TWO_KINDS: readonly MainKind[] = ['winner', 'total'];
const NONE: readonly number[] = [];

interface MatchListProps {
  readonly listing: Listing;
  /** By default the player's settings decide. */
  readonly format?: ListFormatName | undefined;
}

export function MatchList({ listing: latest, format: given }: MatchListProps): ReactElement {
  const list = useRef<HTMLDivElement>(null);
  // A match that starts or ends must not move another's price under a finger.
  const listing = useSteady(latest, list);
  const [collapsedIds, setCollapsedIds] = useRemembered(`collapsed:${useLocation()[0]}`, NONE);

  const viewFormat = useSetting('viewFormat');
  const lines = useSetting('lines');
  const { Item, heights, minWidth, hasColumns } =
    LIST_FORMATS[given ?? (viewFormat === 'table' ? lines : viewFormat)];

  const width = useWidth(list);
  const isWide = width >= WIDE_PX;
  const kinds = width >= THREE_MARKETS_PX ? MAIN_KINDS : isWide ? TWO_KINDS : ONE_KIND;
  const height = heights[isWide ? 1 : 0];
  const across = minWidth ? Math.max(1, Math.floor(width / minWidth)) : 1;

  const layout = useMemo(
    () => layOut(listing, collapsedIds, height, across),
    [listing, collapsedIds, height, across],
  );
  const { keys, tops, columns } = layout;
  useScrollAnchor(list, layout);
  const [start, end] = useVisibleRange(list, tops, MARGIN_PX);

  function itemAt(key: number, place: number): ReactElement {
    const top = tops[place];
    const isLast = (keys[place + 1] ?? -1) < 0;
    const heading = listing.headings[~key];

    if (heading) {
      const { ID } = heading.tournament;
      return (
        <div
          // Sorted by time, a tournament has many headings.
          key={keys.indexOf(key) === place ? `t${ID}` : `t${ID}/${place}`}
          className={classes(styles.heading, (isLast || minWidth !== undefined) && styles.last)}
          style={{ top, height: HEADING_HEIGHT }}
        >
          <TournamentHeading
            heading={heading}
            kinds={hasColumns && heading.hasSides && isWide && !isLast ? kinds : undefined}
            isOpen={!isLast}
            onToggle={() => setCollapsedIds(toggled(collapsedIds, ID))}
          />
        </div>
      );
    }

    const left = `${((columns[place] ?? 0) * 100) / across}%`;
    return (
      <div
        key={key}
        className={minWidth ? styles.cell : classes(styles.row, isLast && styles.last)}
        style={{ top, height, left, width: `${100 / across}%` }}
      >
        <Item matchId={key} kinds={kinds} />
      </div>
    );
  }

  return (
    <div ref={list} className={styles.list} style={{ height: tops.at(-1) }}>
      <Suspense>
        {width > 0 && keys.slice(start, end).map((key, offset) => itemAt(key, start + offset))}
      </Suspense>
    </div>
  );
}
