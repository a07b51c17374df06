import { type RefObject, useLayoutEffect, useState } from 'react';

/**
 * Which items of a list that scrolls with the window are on the screen or within `marginPx` of it.
 * `tops` holds each item's offset, and then the list's height. With known heights this is all that
 * virtualising takes, and a library that measures would cost a tenth of the page's byte budget.
 */
export function useVisibleRange(
  list: RefObject<HTMLElement | null>,
  tops: readonly number[],
  marginPx: number,
): readonly [start: number, end: number] {
  const [start, setStart] = useState(0);
  const [end, setEnd] = useState(0);

  useLayoutEffect(() => {
    function measure(): void {
      const scrolledPx = -(list.current?.getBoundingClientRect().top ?? 0);
      setStart(Math.max(0, countAbove(tops, scrolledPx - marginPx) - 1));
      setEnd(countAbove(tops, scrolledPx + window.innerHeight + marginPx));
    }

    const listening = new AbortController();
    for (const type of ['scroll', 'resize'])
      window.addEventListener(type, measure, { signal: listening.signal });
    measure();

    return () => listening.abort();
  }, [list, tops, marginPx]);

  return [start, end];
}

export function countAbove(tops: readonly number[], offsetPx: number): number {
  let low = 0;
  let high = tops.length;

  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((tops[middle] as number) < offsetPx) low = middle + 1;
    else high = middle;
  }
  return low;
}
