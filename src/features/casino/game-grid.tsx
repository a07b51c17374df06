import { type ReactElement, useDeferredValue, useMemo, useRef } from 'react';
import { useVisibleRange } from '#ui/use-visible-range.ts';
import { useWidth } from '#ui/use-width.ts';
import type { LobbyGame } from './catalogue.ts';
import { GameTile } from './game-tile.tsx';
import { gridLayout, tileStyle } from './grid-layout.ts';
import styles from './lobby.module.scss';

/** More than a row, so that Tab always finds a next tile. */
const MARGIN_PX = 300;

/** Mounts only the rows near the screen. */
export function GameGrid({
  label,
  games,
}: {
  readonly label: string;
  readonly games: readonly LobbyGame[];
}): ReactElement {
  const list = useRef<HTMLUListElement>(null);
  const widthPx = useWidth(list);
  const { columns, gapPx, rowPx, tileWidthPx } = gridLayout(widthPx);
  const rows = widthPx > 0 ? Math.ceil(games.length / columns) : 0;
  const tops = useMemo(() => Array.from({ length: rows + 1 }, (_, row) => row * rowPx), [rows, rowPx]);
  const [nearStart, nearEnd] = useVisibleRange(list, tops, MARGIN_PX);
  // A jump mounts a whole screen, which must not share a task with the scroll's own frame.
  const [start, end] = [useDeferredValue(nearStart), useDeferredValue(nearEnd)];

  return (
    <ul
      ref={list}
      className={styles.grid}
      aria-label={label}
      style={{
        ...tileStyle(tileWidthPx),
        height: rows * rowPx,
        paddingTop: Math.min(start, rows) * rowPx,
        gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))`,
        gridAutoRows: rowPx,
        columnGap: gapPx,
      }}
    >
      {games.slice(start * columns, end * columns).map((game) => (
        <GameTile key={game.key} game={game} />
      ))}
    </ul>
  );
}
