import { type RefObject, useLayoutEffect, useRef } from 'react';

/**
 * Keeps what is on the screen in its place when a list changes above it. The browser cannot, because the rows
 * up there are not in the page. `tops` gives each row's offset by its key, from the top down.
 */
export function useScrollAnchor(
  list: RefObject<HTMLElement | null>,
  tops: ReadonlyMap<unknown, number>,
): void {
  const earlier = useRef(tops);

  useLayoutEffect(() => {
    const scrolledPx = -(list.current?.getBoundingClientRect().top ?? 0);
    const before = earlier.current;
    earlier.current = tops;
    if (scrolledPx <= 0) return;

    for (const [key, top] of before) {
      const newTop = tops.get(key);
      if (top < scrolledPx || newTop === undefined) continue;

      if (newTop !== top) window.scrollBy(0, newTop - top);
      return;
    }
  }, [list, tops]);
}
