import { setTimeout as sleep } from 'node:timers/promises';
import { DESKTOP, type Tab } from '../browser/tab.ts';
import { type Figure, figure, figureOf } from '../figure.ts';
import { booksOf } from '../holding-key.ts';
import { liveMatchesOf } from '../load/live-matches.ts';
import type { Venue } from '../load/stage.ts';
import { interleave, ratios } from '../rounds.ts';
import { FULL_PACE, type Setting, withVenue } from '../setting.ts';
import { CONTENDERS, type Contender, type Played, play, withSite } from './play.ts';
import { followBooks, hasLivePrices, keepWorker } from './probes.ts';

const THROTTLE = 4;
const SCOPES = { all: 'all subscribed', screen: 'following the screen' };
type Scope = keyof typeof SCOPES;

/** In percent of one core. */
interface Usage {
  readonly mainThread: number;
  readonly browser: number;
  readonly changesPerSecond: number;
}

interface Loaded extends Usage {
  readonly bytes: number;
  /** A quick run leaves most of these out. */
  readonly played?: Played;
}

interface Visit extends Record<Scope, Loaded> {
  readonly idle: Usage;
}

/** The live list of both contenders under a steady load: what it costs the main thread, and how a slow one copes. */
export async function benchMainThread(setting: Setting): Promise<Figure[]> {
  const visits = await withVenue(setting, (venue) =>
    interleave(setting.rounds, CONTENDERS, (contender) => visit(setting, venue, contender)),
  );
  const isOurs = setting.hubUrl === undefined;

  return [
    ...(isOurs
      ? [
          figureOf('Load', 'changes/s', visits.Pitchside, (one) => one.all.changesPerSecond, {
            atLeast: 47_500,
          }),
          ...CONTENDERS.map((name) =>
            figureOf(`Main thread, idle: ${name}`, '% CPU', visits[name], (one) => one.idle.mainThread),
          ),
        ]
      : []),
    ...(['all', 'screen'] as const).flatMap((scope) => [
      ...usageFigures(visits, scope, isOurs),
      ...CONTENDERS.flatMap((name) =>
        throttledFigures(
          visits[name].flatMap((one) => one[scope].played ?? []),
          scope,
          name,
        ),
      ),
    ]),
  ];
}

function visit({ browser, isQuick }: Setting, venue: Venue, contender: Contender): Promise<Visit> {
  const [settleMs, usageMs, playMs] = isQuick ? [600, 1000, 3000] : [3000, 5000, 12_000];

  return withSite({ browser, contender, screen: DESKTOP }, venue, async (tab, origin, hubBytes) => {
    async function measure(isPlayed: boolean): Promise<Loaded> {
      await venue.stage?.setPace(FULL_PACE);
      await sleep(settleMs);
      const before = hubBytes();
      const usage = await usageOver(usageMs, tab, venue);
      const loaded = { ...usage, bytes: hubBytes() - before };
      if (!isPlayed) return loaded;

      await tab.throttle(THROTTLE);
      const played = await play(tab, venue, playMs);
      await tab.throttle(1);
      return { ...loaded, played };
    }

    await venue.stage?.setPace({ changesPerSecond: 0 });
    await tab.beforeEachPage(keepWorker);
    await tab.go(`${origin}/en/live`);
    await tab.until('live prices', hasLivePrices);
    await sleep(settleMs + 600);
    const idle = await usageOver(usageMs, tab, venue);
    const screen = await measure(!isQuick);

    await venue.stage?.setPace({ changesPerSecond: 0 });
    await followEverything(tab, venue);
    const all = await measure(!isQuick || contender === 'Pitchside');
    if (venue.stage && all.bytes < screen.bytes * 2)
      throw new Error(`${contender} did not follow every price.`);

    return { idle, screen, all };
  });
}

async function followEverything(tab: Tab, venue: Venue): Promise<void> {
  await tab.run(followBooks, booksOf(await liveMatchesOf(venue.hubUrl)));

  // The snapshots have been taken in when the browser comes to rest. A hub that we cannot quieten never lets it.
  for (let tries = 0; tries < (venue.stage ? 40 : 8); tries += 1) {
    if ((await usageOver(400, tab, venue)).browser < 40 && tries > 0) break;
  }
  await tab.until('live prices', hasLivePrices);
}

async function usageOver(durationMs: number, tab: Tab, { stage }: Venue): Promise<Usage> {
  const read = async (): Promise<Usage & { readonly atMs: number }> => {
    const [{ mainThread, browser }, totals] = await Promise.all([tab.cpuSeconds(), stage?.totals()]);
    return {
      mainThread: mainThread * 100,
      browser: browser * 100,
      changesPerSecond: totals?.changes ?? 0,
      atMs: Date.now(),
    };
  };
  const before = await read();
  await sleep(durationMs);
  const after = await read();
  const rateOf = (name: keyof Usage): number =>
    ((after[name] - before[name]) * 1000) / (after.atMs - before.atMs);

  return {
    mainThread: rateOf('mainThread'),
    browser: rateOf('browser'),
    changesPerSecond: rateOf('changesPerSecond'),
  };
}

function usageFigures(visits: Record<Contender, Visit[]>, scope: Scope, hasIdle: boolean): Figure[] {
  const title = `Main thread, ${SCOPES[scope]}`;
  const gross = (name: Contender): number[] => visits[name].map((one) => one[scope].mainThread);
  const net = (name: Contender): number[] =>
    // A page that was busier at rest was measured wrongly, and must not pass for a cheap one.
    visits[name]
      .map((one) => one[scope].mainThread - one.idle.mainThread)
      .map((cpu) => (cpu > 0 ? cpu : Number.NaN));
  const target = scope === 'all' ? { atMost: 0.25 } : undefined;

  return [
    ...CONTENDERS.map((name) => figure(`${title}: ${name}, gross`, '% CPU', gross(name))),
    figure(`${title}: ratio, gross`, '×', ratios(gross('Pitchside'), gross('baseline'))),
    ...(hasIdle
      ? [
          ...CONTENDERS.map((name) => figure(`${title}: ${name}, net`, '% CPU', net(name))),
          figure(`${title}: ratio, net`, '×', ratios(net('Pitchside'), net('baseline')), target),
        ]
      : []),
    ...CONTENDERS.map((name) =>
      figureOf(
        `Whole browser, ${SCOPES[scope]}: ${name}`,
        '% CPU',
        visits[name],
        (one) => one[scope].browser,
      ),
    ),
  ];
}

function throttledFigures(runs: readonly Played[], scope: Scope, name: Contender): Figure[] {
  if (runs.length === 0) return [];

  const title = `Throttled, ${SCOPES[scope]}: ${name}`;
  const ours = <Target>(target: Target): Target | undefined => (name === 'Pitchside' ? target : undefined);

  return [
    figureOf(`${title}, frames`, 'fps', runs, (run) => run.framesPerSecond, ours({ atLeast: 50 })),
    figureOf(`${title}, frames while tapping`, 'fps', runs, (run) => run.framesWhileTapping),
    figureOf(`${title}, tap p95`, 'ms', runs, (run) => run.tapP95Ms, ours({ atMost: 120 })),
    figureOf(`${title}, price age`, 'ms', runs, (run) => run.medianAgeMs, ours({ atMost: 200 })),
    figureOf(`${title}, backlog`, 'ms', runs, (run) => run.backlogMs, ours({ atMost: 50 })),
    figureOf(
      `${title}, locked`,
      'rounds',
      [runs],
      (all) => all.filter((run) => !run.wasAlwaysLive).length,
      ours({ atMost: 0 }),
    ),
  ];
}
