// The browser restores a scroll position before there are rows to scroll through, so we do it.

const GIVE_UP_AFTER_MS = 5000;

const positions = new Map<string, number>();
let restoring = new AbortController();

export function manageScroll(): void {
  history.scrollRestoration = 'manual';
  let path = location.pathname;

  // wouter raises an event for each of the history's methods.
  for (const type of ['pushState', 'replaceState', 'popstate']) {
    window.addEventListener(type, () => {
      if (location.pathname === path) return;

      positions.set(path, window.scrollY);
      path = location.pathname;
      restoring.abort();
      window.scrollTo(0, 0);

      const top = positions.get(path);
      if (type === 'popstate' && top) restore(top);
    });
  }
}

/** Goes back to the position as the page grows and settles, until the player takes over. */
function restore(top: number): void {
  const attempt = new AbortController();
  restoring = attempt;

  const observer = new ResizeObserver(() => {
    if (document.documentElement.scrollHeight - window.innerHeight >= top - 1) window.scrollTo(0, top);
  });
  observer.observe(document.body);
  attempt.signal.onabort = () => observer.disconnect();

  setTimeout(() => attempt.abort(), GIVE_UP_AFTER_MS);
  for (const type of ['wheel', 'pointerdown', 'keydown'])
    window.addEventListener(type, () => attempt.abort(), { signal: attempt.signal, passive: true });
}
