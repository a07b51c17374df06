// These run in the page or its worker, so each stands alone.

export interface Scroll {
  readonly longTasks: number;
  readonly framesPerSecond: number;
  readonly rowsSeen: number;
}

/** Scrolls as a hard flick does, and once a second jumps as a dragged scrollbar does. */
export async function scrollFor(durationMs: number): Promise<Scroll> {
  const PIXELS_PER_MS = 3;
  let longTasks = 0;
  const observer = new PerformanceObserver((list) => {
    longTasks += list.getEntries().length;
  });
  observer.observe({ type: 'longtask' });

  const seen = new Set<string | null>();
  const startMs = performance.now();
  let frames = 0;

  for (let elapsedMs = 0; elapsedMs < durationMs; elapsedMs = performance.now() - startMs) {
    const stretch = Math.floor(elapsedMs / 1000) / Math.ceil(durationMs / 1000);
    window.scrollTo(0, stretch * document.body.scrollHeight + (elapsedMs % 1000) * PIXELS_PER_MS);
    await new Promise(requestAnimationFrame);

    for (const row of document.querySelectorAll('main [data-match-id]'))
      seen.add(row.getAttribute('data-match-id'));
    frames += 1;
  }

  longTasks += observer.takeRecords().length;
  observer.disconnect();
  return { longTasks, framesPerSecond: (frames * 1000) / durationMs, rowsSeen: seen.size };
}

export interface Stillness {
  readonly shift: number;
  readonly priceChanges: number;
}

/** Adds up layout shift over the seconds in which no match joined or left the screen. */
export async function watchFor(seconds: number): Promise<Stillness> {
  const rowIds = (): string =>
    [...document.querySelectorAll('main [data-match-id], main h2')]
      .map((row) => row.getAttribute('data-match-id'))
      .join();
  const total = { shift: 0, priceChanges: 0 };
  const second = { ...total };

  const shifts = new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) second.shift += (entry as unknown as { value: number }).value;
  });
  const changes = new MutationObserver((records) => {
    second.priceChanges += records.filter(({ target }) =>
      target.parentElement?.closest('[data-odd-id]'),
    ).length;
  });
  shifts.observe({ type: 'layout-shift' });
  changes.observe(document.body, { subtree: true, characterData: true });

  for (let passed = 0; passed < seconds; passed += 1) {
    const before = rowIds();
    Object.assign(second, { shift: 0, priceChanges: 0 });
    await new Promise((resolve) => setTimeout(resolve, 1000));
    if (rowIds() !== before) continue;

    total.shift += second.shift;
    total.priceChanges += second.priceChanges;
  }

  shifts.disconnect();
  changes.disconnect();
  return total;
}

export interface SearchTimes {
  searchTimesMs: number[];
}

/** In the worker: from a search's arrival until its answer has been posted to the page. */
export function timeSearches(): void {
  const times: number[] = [];
  const askedAtMs = new Map<string, number>();
  Object.assign(self, { searchTimesMs: times });

  self.addEventListener('message', ({ data, timeStamp }) => {
    const added: unknown = data?.argumentList?.[0]?.value;
    for (const key of Array.isArray(added) ? added : [])
      if (key.includes('"text"')) askedAtMs.set(key, timeStamp);
  });

  const post = MessagePort.prototype.postMessage;
  MessagePort.prototype.postMessage = function (this: MessagePort, ...parameters: Parameters<typeof post>) {
    post.apply(this, parameters);

    for (const [key] of parameters[0]?.argumentList?.[0]?.value?.values ?? []) {
      const startMs = askedAtMs.get(key);
      if (startMs !== undefined) times.push(performance.now() - startMs);
      askedAtMs.delete(key);
    }
  } as typeof post;
}
