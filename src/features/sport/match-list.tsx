import { type ReactElement, useMemo, useRef } from 'react';
import { useRestoredScroll } from '#client/scroll.ts';
import type { TournamentGroup } from '#contract/worker.ts';
import { classes } from '#ui/classes.ts';
import { useMinWidth } from '#ui/use-min-width.ts';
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

export function MatchList({ groups }: { readonly groups: readonly TournamentGroup[] }): ReactElement {
  const isWide = useMinWidth('tablet');
  const { items, tops } = useMemo(
    () => layOut(groups, isWide ? ROW_HEIGHTS.wide : ROW_HEIGHTS.narrow),
    [groups, isWide],
  );

  const list = useRef<HTMLDivElement>(null);
  useRestoredScroll();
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

function layOut(groups: readonly TournamentGroup[], rowHeight: number): { items: Item[]; tops: number[] } {
  const items: Item[] = [];
  let top = 0;

  for (const group of groups) {
    for (const matchId of [null, ...group.matchIds]) {
      const height = matchId === null ? HEADING_HEIGHT : rowHeight;
      items.push({ group, matchId, place: { top, height } });
      top += height;
    }
    top += GROUP_GAP;
  }

  return { items, tops: [...items.map(({ place }) => place.top), top] };
}
