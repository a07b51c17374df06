import { setTimeout as sleep } from 'node:timers/promises';
import { HUB_PATH } from '#contract/hub.ts';
import { withTab } from '../browser/browser.ts';
import { PHONE, type Tab } from '../browser/tab.ts';
import { type Figure, figure, figureOf } from '../figure.ts';
import { booksOf } from '../holding-key.ts';
import { withFront } from '../load/front.ts';
import { type Line, withLine } from '../load/line.ts';
import { liveMatchesOf } from '../load/live-matches.ts';
import type { Venue } from '../load/stage.ts';
import { withServedSite } from '../screens/served-site.ts';
import { type Setting, withVenue } from '../setting.ts';
import { SITE_FOLDER } from './play.ts';
import {
  firstPrices,
  followBooks,
  hasLivePrices,
  keepWorker,
  pinMatches,
  timeFirstPrices,
} from './probes.ts';
import { notePublications } from './publications.ts';

const SIZE = { live: 1000, prematch: 2000 };
const LINE = { megabitsPerSecond: 9, roundTripMs: 100 };
const THROTTLE = 4;
const CHANGES_PER_MATCH = 8;
const PINNED = 12;
/** Long enough for the catalogue to arrive and be stored. */
const SETTLE_MS = 12_000;
const WIRE_MS = 20_000;

/** A phone on a slow line: how soon it shows a price, and what watching costs in data. */
export function benchNetwork(setting: Setting): Promise<Figure[]> {
  async function measure(venue: Venue): Promise<Figure[]> {
    const { length } = await liveMatchesOf(venue.hubUrl);
    await venue.stage?.setPace({ changesPerSecond: length * CHANGES_PER_MATCH });

    return [...(await firstPrice(setting, venue)), ...(await wire(setting, venue))];
  }

  // The simulator's lists have real names, sports and scores, and those are most of the bytes.
  return setting.isRecording || setting.hubUrl !== undefined
    ? withVenue(setting, measure)
    : withServedSite(SIZE, (url) => measure({ hubUrl: url + HUB_PATH }));
}

function onPhone<Result>(
  { browser }: Setting,
  venue: Venue & { readonly isPlain?: boolean },
  use: (tab: Tab, line: Line) => Promise<Result>,
): Promise<Result> {
  return withFront(SITE_FOLDER, venue, (origin) =>
    withLine(origin, LINE, (line) => withTab(browser, PHONE, (tab) => use(tab, line))),
  );
}

async function firstPrice(setting: Setting, venue: Venue): Promise<Figure[]> {
  const rounds = [];

  while (rounds.length < setting.rounds) {
    const round = await onPhone(setting, venue, async (tab, { origin }) => {
      async function open(): Promise<{ shownMs: number; openMs: number }> {
        await tab.go('about:blank');
        // A browser that is still starting up, or closing a page, would take the cores.
        await sleep(1500);
        await tab.throttle(THROTTLE);
        await tab.go(`${origin}/en/live`);
        await sleep(2500);
        await tab.until('the first price', firstPrices);
        await tab.throttle(1);
        return (await tab.run(firstPrices)) ?? { shownMs: Number.NaN, openMs: Number.NaN };
      }

      await tab.beforeEachPage(timeFirstPrices);
      const cold = await open();
      await sleep(SETTLE_MS);
      return { cold, warm: await open() };
    });
    rounds.push(round);
  }

  return [
    figureOf('First live price, cold', 'ms', rounds, ({ cold }) => cold.openMs, { atMost: 2000 }),
    figureOf('First stored price, warm', 'ms', rounds, ({ warm }) => warm.shownMs, { atMost: 700 }),
    figureOf('First live price, warm', 'ms', rounds, ({ warm }) => warm.openMs),
  ];
}

/** Pinned cards follow only their listed markets. Here they follow all, so that every change is on the wire. */
async function wire(setting: Setting, venue: Venue): Promise<Figure[]> {
  const live = await liveMatchesOf(venue.hubUrl);
  const matches = live.filter((_, place) => place % Math.ceil(live.length / PINNED) === 0);
  const books = booksOf(matches);

  const pins = matches.map(({ ID, Name }) => ({ matchId: ID, name: Name }));
  const watch = (isPlain: boolean): Promise<Figure[]> =>
    onPhone(setting, { ...venue, isPlain }, async (tab, line) => {
      await tab.beforeEachPage(keepWorker);
      await tab.beforeEachPage(pinMatches, pins);
      await tab.go(`${line.origin}/en/live/multi-view`);
      await tab.until('live prices', hasLivePrices);
      await tab.run(followBooks, books);
      await sleep(SETTLE_MS);

      const totals = [line.bytes() / 1e6];
      while (totals.length <= setting.rounds)
        totals.push(await sleep(WIRE_MS).then(() => line.bytes() / 1e6));
      const hourly = totals
        .slice(1)
        .map((total, round) => ((total - (totals[round] ?? 0)) * 3_600_000) / WIRE_MS);
      const title = isPlain ? 'Wire, uncompressed' : 'Wire';

      return [
        figure(`${title}: opening the site`, 'MB', totals.slice(0, 1)),
        figure(`${title}: twelve pinned matches`, 'MB/h', hourly, isPlain ? undefined : { atMost: 10 }),
      ];
    });

  const startMs = Date.now();
  const takePublications = await notePublications(
    venue,
    books.map(({ channel }) => channel),
  );
  const figures = await Promise.all([watch(false), watch(true)]);
  const changes = (await takePublications()).reduce((sum, [, , , prices]) => sum + prices.length / 2, 0);
  const rate = (changes * 1000) / matches.length / (Date.now() - startMs);

  return [
    figure(
      'Wire: changes of a pinned match',
      'a second',
      [rate],
      setting.hubUrl === undefined ? { atLeast: 7 } : undefined,
    ),
    ...figures.flat(),
  ];
}
