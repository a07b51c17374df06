import type { Listing } from '#contract/listing.ts';

const GROUP_GAP = 12;
export const HEADING_HEIGHT = 44;

export interface ListLayout {
  /** The listing's rows, without the matches of collapsed tournaments. */
  readonly keys: readonly number[];
  /** Of each of those, and then the list's height. */
  readonly tops: readonly number[];
  readonly columns: readonly number[];
}

/** Places headings, and below each its matches, `across` to a line. */
export function layOut(
  { headings, rows }: Listing,
  collapsedIds: readonly number[],
  height: number,
  across: number,
): ListLayout {
  const keys: number[] = [];
  const tops: number[] = [];
  const columns: number[] = [];
  let bottom = -GROUP_GAP;
  let column = 0;
  let isCollapsed = false;

  for (const row of rows) {
    const isHeading = row < 0;
    if (isHeading) {
      isCollapsed = collapsedIds.includes(headings[~row]?.tournament.ID ?? 0);
      bottom += GROUP_GAP + HEADING_HEIGHT;
      column = 0;
    } else if (isCollapsed) {
      continue;
    } else if (column === 0) {
      bottom += height;
    }

    keys.push(row);
    tops.push(bottom - (isHeading ? HEADING_HEIGHT : height));
    columns.push(column);
    if (!isHeading) column = (column + 1) % across;
  }

  tops.push(Math.max(0, bottom));
  return { keys, tops, columns };
}
