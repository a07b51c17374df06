import { type RefObject, useLayoutEffect, useRef } from 'react';
import { countAbove } from './use-visible-range.ts';

/** How far down from the top of the screen to look for an item that is still there. */
const MAX_CANDIDATES = 30;

interface Placed {
  /** What each item shows. A negative key cannot be told from others, and is no anchor. */
  readonly keys: readonly number[];
  readonly tops: readonly number[];
}

/**
 * Keeps what is on the screen in its place when a list changes above it. The browser cannot, because the rows
 * up there are not in the page.
 */
export function useScrollAnchor(list: RefObject<HTMLElement | null>, placed: Placed): void {
  const earlier = useRef(placed);

  useLayoutEffect(() => {
    const scrolledPx = -(list.current?.getBoundingClientRect().top ?? 0);
    const before = earlier.current;
    earlier.current = placed;
    if (scrolledPx <= 0) return;

    const first = countAbove(before.tops, scrolledPx);
    // An item that itself moved far, as a match does when it starts, must not take the screen with it.
    const shifts = before.keys.slice(first, first + MAX_CANDIDATES).flatMap((key, offset) => {
      const top = key < 0 ? undefined : placed.tops[placed.keys.indexOf(key)];
      return top === undefined ? [] : top - (before.tops[first + offset] as number);
    });
    const shift = shifts.find((one, place) => one === shifts[place + 1]) ?? shifts[0];

    if (shift) window.scrollBy(0, shift);
  }, [list, placed]);
}
