// These run in the page, so each stands alone.

export interface GridScroll {
  readonly framesPerSecond: number;
  readonly mostTiles: number;
  readonly tilesSeen: number;
}

/** Scrolls as a hard flick does, turning at each end, and once a second jumps as a dragged scrollbar does. */
export async function scrollGrid(durationMs: number): Promise<GridScroll> {
  const PIXELS_PER_MS = 3;
  const rangePx = document.body.scrollHeight - window.innerHeight;
  const seen = new Set<string | null>();
  const startMs = performance.now();
  let frames = 0;
  let mostTiles = 0;

  for (let elapsedMs = 0; elapsedMs < durationMs; elapsedMs = performance.now() - startMs) {
    const jumpedPx = (Math.floor(elapsedMs / 1000) * 1000 * rangePx) / durationMs;
    const travelledPx = (jumpedPx + elapsedMs * PIXELS_PER_MS) % (2 * rangePx);
    window.scrollTo(0, rangePx - Math.abs(rangePx - travelledPx));
    await new Promise(requestAnimationFrame);

    const tiles = document.querySelectorAll('main [data-game]');
    for (const tile of tiles) seen.add(tile.getAttribute('data-game'));
    mostTiles = Math.max(mostTiles, tiles.length);
    frames += 1;
  }

  return { framesPerSecond: (frames * 1000) / durationMs, mostTiles, tilesSeen: seen.size };
}

/** Types each text a letter at a time. Gives the time from each keystroke until its result is laid out. */
export async function timeKeystrokes(texts: readonly string[]): Promise<number[]> {
  const input = document.querySelector<HTMLInputElement>('main input[type="search"]');
  const counts = new Set<string | null | undefined>();
  const timesMs: number[] = [];
  window.scrollTo(0, 0);

  for (const text of texts) {
    for (let length = 1; length <= text.length; length += 1) {
      await new Promise((resolve) => setTimeout(resolve, 150));
      const startMs = performance.now();
      // React ignores a value that is set through the element's own property.
      Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value')?.set?.call(
        input,
        text.slice(0, length),
      );
      input?.dispatchEvent(new Event('input', { bubbles: true }));
      await Promise.resolve();
      document.body.getBoundingClientRect();

      timesMs.push(performance.now() - startMs);
      counts.add(document.querySelector('main p[role="status"]')?.textContent);
    }
  }

  if (counts.size < 3) throw new Error('Typing did not change the number of games found.');
  return timesMs;
}
