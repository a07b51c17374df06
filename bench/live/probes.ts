// These run in the page, so each stands alone.

export interface Observed {
  readonly framesPerSecond: number;
  /** From a tap until the frame that answers it is on the screen, for taps that took 16 ms or more. */
  readonly slowTapsMs: readonly number[];
  readonly shownPrices: readonly (readonly [timeMs: number, oddId: number, price: number])[];
  readonly wasAlwaysLive: boolean;
}

interface Harness {
  feedWorker?: Worker;
  baselineHubClient?: { hold(channel: string): void };
  stopObserving(): Observed;
  firstPrices: { shownMs?: number; openMs?: number };
}

declare const window: Window & Harness;

/** The production page keeps its worker to itself. */
export function keepWorker(): void {
  const Original = Worker;

  Object.assign(window, {
    Worker: class extends Original {
      constructor(...given: ConstructorParameters<typeof Original>) {
        super(...given);
        window.feedWorker = this;
      }
    },
  });
}

export function followBooks(books: readonly { readonly channel: string; readonly key: string }[]): void {
  for (const { channel } of books) window.baselineHubClient?.hold(channel);

  // A Comlink call of `watch`.
  const keys = books.map(({ key }) => key);
  const argumentList = [keys, []].map((value) => ({ type: 'RAW', value }));
  window.feedWorker?.postMessage({ id: 'bench', type: 'APPLY', path: ['watch'], argumentList });
}

export function pinMatches(pins: readonly object[]): void {
  if (location.protocol === 'http:') localStorage.setItem('pitchside.pins.v1', JSON.stringify(pins));
}

export function hasLivePrices(): boolean {
  return document.querySelector('html[data-feed="live"] main [data-odd-id][aria-disabled="false"]') !== null;
}

export function shownMatchIds(): number[] {
  return [...document.querySelectorAll<HTMLElement>('[data-match-id]')].map((row) =>
    Number(row.dataset.matchId),
  );
}

/** The middle of the selected price, or else of the first that can be bet, or else of any. */
export function priceToTap(): { x: number; y: number; isSelected: boolean } {
  const selected = document.querySelector('main [data-odd-id][aria-pressed="true"]');
  const button =
    selected ??
    document.querySelector('main [data-odd-id][aria-disabled="false"]') ??
    document.querySelector('main [data-odd-id]');
  if (!button) throw new Error('The page shows no price to tap.');

  const { x, y, width, height } = button.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, isSelected: selected !== null };
}

export function startObserving(): void {
  const startMs = performance.now();
  const tapsMs = new Map<number, number>();
  const shownPrices: [number, number, number][] = [];
  let unpainted: [number, number][] = [];
  let frames = 0;
  let wasAlwaysLive = true;

  // A message that is posted from a frame's callback arrives once that frame is painted.
  const afterPaint = new MessageChannel();
  afterPaint.port1.onmessage = ({ data }: MessageEvent<[number, number][]>) => {
    for (const shown of data) shownPrices.push([Date.now(), ...shown]);
  };
  let frame = requestAnimationFrame(function onFrame() {
    frames += 1;
    wasAlwaysLive &&= document.documentElement.dataset.feed === 'live';
    if (unpainted.length > 0) afterPaint.port2.postMessage(unpainted);
    unpainted = [];
    frame = requestAnimationFrame(onFrame);
  });

  const prices = new MutationObserver((records) => {
    for (const { target } of records) {
      const { dataset, ariaLabel } = target as HTMLElement;
      const price = Math.round(Number(ariaLabel?.split(' ').at(-1)) * 1000);
      if (dataset.oddId && price > 0) unpainted.push([Number(dataset.oddId), price]);
    }
  });
  prices.observe(document.querySelector('main') as Node, { subtree: true, attributeFilter: ['aria-label'] });

  const noteTaps = (entries: PerformanceEntryList): void => {
    for (const { interactionId, duration } of entries as PerformanceEventTiming[]) {
      if (interactionId) tapsMs.set(interactionId, Math.max(duration, tapsMs.get(interactionId) ?? 0));
    }
  };
  const taps = new PerformanceObserver((list) => noteTaps(list.getEntries()));
  taps.observe({ type: 'event', durationThreshold: 16 } as PerformanceObserverInit);

  window.stopObserving = () => {
    cancelAnimationFrame(frame);
    prices.disconnect();
    noteTaps(taps.takeRecords());
    taps.disconnect();

    const framesPerSecond = (frames * 1000) / (performance.now() - startMs);
    return { framesPerSecond, slowTapsMs: [...tapsMs.values()], shownPrices, wasAlwaysLive };
  };
}

export function stopObserving(): Observed {
  return window.stopObserving();
}

/** Notes when the first price is painted, and the first that can be bet, from the start of the navigation. */
export function timeFirstPrices(): void {
  const times: Harness['firstPrices'] = {};
  const seen = new Set<string>();
  window.firstPrices = times;

  const note = (name: keyof typeof times, isThere: boolean): void => {
    if (!isThere || seen.has(name)) return;
    seen.add(name);
    requestAnimationFrame(() => setTimeout(() => Object.assign(times, { [name]: performance.now() })));
  };
  const observer = new MutationObserver(() => {
    const buttons = [...document.querySelectorAll('main [data-odd-id]')];
    note(
      'shownMs',
      buttons.some((button) => /\d$/.test(button.ariaLabel ?? '')),
    );
    note(
      'openMs',
      buttons.some((button) => button.ariaDisabled === 'false'),
    );
    if (seen.has('openMs')) observer.disconnect();
  });
  observer.observe(document, {
    subtree: true,
    childList: true,
    attributeFilter: ['aria-label', 'aria-disabled'],
  });
}

export function firstPrices(): Required<Harness['firstPrices']> | null {
  const { shownMs, openMs } = window.firstPrices ?? {};

  return shownMs && openMs ? { shownMs, openMs } : null;
}
