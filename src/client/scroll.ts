// The browser restores a scroll position before the worker has sent the rows to scroll through, so we do it.

import { useLayoutEffect } from 'react';

const positions = new Map<string, number>();
let path = '';
let wantedTop: number | null = null;

export function manageScroll(): void {
  history.scrollRestoration = 'manual';
  path = location.pathname;

  // wouter raises an event for each of the history's methods.
  for (const type of ['pushState', 'replaceState', 'popstate']) {
    window.addEventListener(type, () => {
      if (location.pathname === path) return;

      positions.set(path, window.scrollY);
      path = location.pathname;
      wantedTop = type === 'popstate' ? (positions.get(path) ?? null) : null;
      window.scrollTo(0, 0);
    });
  }
}

/** For the component whose mounting gives the page its height. */
export function useRestoredScroll(): void {
  useLayoutEffect(() => {
    if (wantedTop !== null) window.scrollTo(0, wantedTop);
    wantedTop = null;
  }, []);
}
