import { type ReactElement, useMemo, useRef } from 'react';
import { useRestoredScroll } from '#client/scroll.ts';
import type { TournamentGroup } from '#contract/worker.ts';
import { classes } from '#ui/classes.ts';
import { useMinWidth } from '#ui/use-min-width.ts';
import { useScrollAnchor } from '#ui/use-scroll-anchor.ts';
import { useSteady } from '#ui/use-steady.ts';
import { useVisibleRange } from '#ui/use-visible-range.ts';
import { MatchRow } from '#widgets/match-row.tsx';
import { SportIcon } from '#widgets/sport-icon.tsx';
import styles from './match-list.module.scss';

const HEADING_HEIGHT = 40;
const GROUP_GAP = 12;
const ROW_HEIGHTS = { narrow: 80, wide: 64 };
/** Rows this far off the screen are subscribed too, so their prices are there when they scroll in. */
const MARGIN_PX = 400;

interface Item {
  readonly group: TournamentGroup;
  /** Null for the group's heading. */
  readonly matchId: number | null;
  readonly place: { readonly top: number; readonly height: number };
}

interface Layout {
  readonly items: readonly Item[];
  /** Of each item, and then the list's height. */
  readonly tops: readonly number[];
  readonly matchTops: ReadonlyMap<number, number>;
}

export function MatchList({ groups: latest }: { readonly groups: readonly TournamentGroup[] }): ReactElement {
  const list = useRef<HTMLDivElement>(null);
  // A match that starts or ends must not move another's price under a finger.
  const groups = useSteady(latest, list);
  const isWide = useMinWidth('tablet');
  const { items, tops, matchTops } = useMemo(
    () => layOut(groups, isWide ? ROW_HEIGHTS.wide : ROW_HEIGHTS.narrow),
    [groups, isWide],
  );

  useRestoredScroll();
  useScrollAnchor(list, matchTops);
  const [start, end] = useVisibleRange(list, tops, MARGIN_PX);

  return (
    <div ref={list} className={styles.list} style={{ height: tops.at(-1) }}>
      {items.slice(start, end).map(({ group, matchId, place }) =>
        matchId === null ? (
          <h2 key={`t${group.tournament.ID}`} className={styles.heading} style={place}>
            <SportIcon alias={group.sport.Alias} />
            <span className={styles.tournament}>{group.tournament.Name}</span>
            <span className={styles.category}>{group.category.Name}</span>
            <span className={styles.count}>{group.matchIds.length}</span>
          </h2>
        ) : (
          <div
            key={matchId}
            className={classes(styles.row, matchId === group.matchIds.at(-1) && styles.last)}
            style={place}
          >
            <MatchRow matchId={matchId} marketCount={isWide ? 2 : 1} />
          </div>
        ),
      )}
    </div>
  );
}

function layOut(groups: readonly TournamentGroup[], rowHeight: number): Layout {
  const items: Item[] = [];
  const matchTops = new Map<number, number>();
  let top = 0;

  for (const group of groups) {
    for (const matchId of [null, ...group.matchIds]) {
      const height = matchId === null ? HEADING_HEIGHT : rowHeight;
      items.push({ group, matchId, place: { top, height } });
      if (matchId !== null) matchTops.set(matchId, top);
      top += height;
    }
    top += GROUP_GAP;
  }

  return { items, matchTops, tops: [...items.map(({ place }) => place.top), top] };
}
