import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { bookChannel } from '#contract/channels.ts';
import { type BrowserSetup, withTab } from '../browser/browser.ts';
import type { Screen, Tab } from '../browser/tab.ts';
import { withFront } from '../load/front.ts';
import type { Venue } from '../load/stage.ts';
import { quantile } from '../rounds.ts';
import { priceToTap, shownMatchIds, startObserving, stopObserving } from './probes.ts';
import { agesOf, notePublications } from './publications.ts';

export const CONTENDERS = ['Pitchside', 'baseline'] as const;
export type Contender = (typeof CONTENDERS)[number];

/** No multiple of a tick, so that taps fall on every phase of it. */
const TAP_INTERVAL_MS = 437;
const QUICKEST_TAP_MS = 16;
/** Prices that were published before the observing starts may be shown during it. */
const LEAD_MS = 1500;

export const SITE_FOLDER = resolve('dist/site');

/** A contender's build of the site, in front of the venue's hub, and a new browser to open it in. */
export function withSite<Result>(
  { browser, contender, screen }: { browser: BrowserSetup; contender: Contender; screen: Screen },
  { hubUrl }: Venue,
  use: (tab: Tab, origin: string, hubBytes: () => number) => Promise<Result>,
): Promise<Result> {
  const folder = contender === 'baseline' ? join(browser.bundleFolder, 'baseline') : SITE_FOLDER;

  return withFront(folder, { hubUrl }, (...front) => withTab(browser, screen, (tab) => use(tab, ...front)));
}

export interface Played {
  readonly framesPerSecond: number;
  readonly framesWhileTapping: number;
  readonly tapP95Ms: number;
  readonly medianAgeMs: number;
  /** How much older prices are in the last third than in the first. */
  readonly backlogMs: number;
  readonly wasAlwaysLive: boolean;
}

/** Watches for a third of the time. Then puts a price on the slip and takes it off, again and again. */
export async function play(tab: Tab, venue: Venue, durationMs: number): Promise<Played> {
  const channels = (await tab.run(shownMatchIds)).map((matchId) => bookChannel('preview', matchId));
  const takePublications = await notePublications(venue, channels);
  await sleep(LEAD_MS);
  await tab.run(startObserving);
  await sleep(durationMs / 3);
  const watched = await tab.run(stopObserving);
  await tab.run(startObserving);

  let taps = 0;
  let hits = 0;
  let target = await tab.run(priceToTap);
  for (const endMs = Date.now() + (durationMs * 2) / 3; Date.now() < endMs; taps += 1) {
    await Promise.all([tab.tap(target.x, target.y), sleep(TAP_INTERVAL_MS / 2)]);
    const next = await tab.run(priceToTap);
    hits += Number(next.isSelected !== target.isSelected);
    target = next;
    // The answer above came between two tasks, and a tap straight after it would find the page idle.
    await sleep(TAP_INTERVAL_MS / 2);
  }

  const tapped = await tab.run(stopObserving);
  const wasAlwaysLive = watched.wasAlwaysLive && tapped.wasAlwaysLive;
  const ages = agesOf([...watched.shownPrices, ...tapped.shownPrices], await takePublications());
  if (hits < taps / 2 && wasAlwaysLive) throw new Error(`Only ${hits} of ${taps} taps changed the slip.`);

  if (tapped.slowTapsMs.length === 0 && wasAlwaysLive) throw new Error('The browser timed none of the taps.');

  const tapsMs = Array.from({ length: taps }, (_, place) => tapped.slowTapsMs[place] ?? QUICKEST_TAP_MS);
  const third = Math.ceil(ages.length / 3);
  return {
    framesPerSecond: watched.framesPerSecond,
    framesWhileTapping: tapped.framesPerSecond,
    wasAlwaysLive,
    tapP95Ms: quantile(tapsMs, 0.95),
    medianAgeMs: quantile(ages, 0.5),
    backlogMs: quantile(ages.slice(-third), 0.5) - quantile(ages.slice(0, third), 0.5),
  };
}
