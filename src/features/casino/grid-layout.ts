import type { CSSProperties } from 'react';

const MIN_TILE_WIDTH_PX = 128;
const MIN_COLUMNS = 3;
const TILE_HEIGHT_TO_WIDTH = 4 / 3;

export interface GridLayout {
  readonly columns: number;
  readonly gapPx: number;
  readonly tileWidthPx: number;
  /** From the top of a row to the top of the next. */
  readonly rowPx: number;
}

/** A tile sizes its caption by this. */
export function tileStyle(tileWidthPx: number): CSSProperties {
  return { '--tile-width': `${tileWidthPx}px` } as CSSProperties;
}

export function gridLayout(widthPx: number): GridLayout {
  const gapPx = widthPx < 500 ? 8 : 12;
  const columns = Math.max(MIN_COLUMNS, Math.floor((widthPx + gapPx) / (MIN_TILE_WIDTH_PX + gapPx)));
  const tileWidthPx = Math.max(0, (widthPx - gapPx * (columns - 1)) / columns);

  return { columns, gapPx, tileWidthPx, rowPx: Math.ceil(tileWidthPx * TILE_HEIGHT_TO_WIDTH) + gapPx };
}
