import type { Tampering } from './network.ts';
import type { Tab } from './tab.ts';
import type { Thread } from './timeline.ts';
import type { World } from './world.ts';

/** Starts a fault. One that lasts returns the function that ends it. */
type Fault = (world: World, tab: Tab) => (() => void) | undefined;

const HOUR_MS = 3_600_000;

/** Each is counted where it touches the product, and must be seen at least once in a run. */
export const EFFECTS = [
  'cut',
  'flap',
  'frame lost on a half-open link',
  'frame over 1 s late on a slow link',
  'swallowed upgrade',
  'server restart',
  'restart on another database',
  'upstream silence locked open prices',
  'source outage locked open prices',
  'duplicated message',
  'missing message',
  'malformed message',
  'unparsable frame',
  'worker killed with prices open',
  'worker replaced',
  'tab hidden with prices open',
  'tab frozen with prices open',
  'page blocked with prices open',
  'device asleep with prices open',
  'prices open under a wrong clock',
  'clock jumped with prices open',
  "write after another tab's",
  'storage denied',
  'storage full',
  'slow storage',
  'corrupt row read',
  'warm start after corruption',
];

export const FAULTS: Record<string, Fault> = {
  cut: (_, tab) => void cutAll([tab], 'cut'),

  offline(_, tab) {
    cutAll([tab], 'cut');
    return setFor(tab.network, { isOffline: true }, { isOffline: false });
  },

  halfOpen(_, { network }) {
    for (const link of network.links) link.isHalfOpen = true;
  },

  slow({ chance }, tab) {
    if (chance.oneIn(2)) cutAll([tab], 'cut');
    const delays = { downMs: chance.between(300, 7000), upMs: chance.pick([10, 10, 500, 2000]) };

    return setFor(tab.network, delays, { downMs: 10, upMs: 10 });
  },

  flapping({ chance }, tab) {
    cutAll([tab], 'cut');
    return setFor(tab.network, { flapsLeft: chance.between(3, 40) }, { flapsLeft: 0 });
  },

  swallowUpgrades(_, tab) {
    cutAll([tab], 'cut');
    return setFor(tab.network, { swallowsUpgrades: true }, { swallowsUpgrades: false });
  },

  restart({ house, tabs, chance }) {
    if (!house.isUp) return undefined;
    const isOtherDatabase = chance.oneIn(3);
    house.isUp = false;
    cutAll(tabs, isOtherDatabase ? 'restart on another database' : 'server restart');

    return () => house.start(isOtherDatabase);
  },

  silence(world, tab) {
    const undo = setFor(world.house, { isSilent: true }, { isSilent: false });
    return noteIfLocked(world, tab, 'upstream silence', undo);
  },

  outage(world, tab) {
    const undo = setFor(world.house, { isSourceAlive: false }, { isSourceAlive: true });
    return noteIfLocked(world, tab, 'source outage', undo);
  },

  duplicate: tamper('duplicated message'),
  drop: tamper('missing message'),
  malform: tamper('malformed message'),
  truncate: tamper('unparsable frame'),

  kill(world, tab) {
    noteIfOpen(world, tab, 'worker killed');
    tab.endWorker();
  },

  hide(world, tab) {
    if (tab.isSeen) noteIfOpen(world, tab, 'tab hidden');
    tab.setHidden(true);

    return () => tab.setHidden(false);
  },

  freeze(world, tab) {
    noteIfOpen(world, tab, 'tab frozen');
    return pause([tab.page, tab.worker], () => tab.dispatch('resume'));
  },

  // Nothing tells a page that a long task or a sleep is over, so the player taps at once.
  block(world, tab) {
    noteIfOpen(world, tab, 'page blocked');
    return pause([tab.page], () => tab.dispatch('click'));
  },

  sleep(world, tab) {
    const { tabs, timeline, device } = world;
    if (tabs.some(({ page }) => page.pauses > 0)) return undefined;
    noteIfOpen(world, tab, 'device asleep');
    const fromMs = timeline.nowMs;
    world.isAsleep = true;

    return pause(
      tabs.flatMap(({ page, worker }) => [page, worker]),
      () => {
        world.isAsleep = false;
        device.sleptMs += timeline.nowMs - fromMs;
        for (const each of tabs) each.dispatch('click');
      },
    );
  },

  jumpClock(world, tab) {
    noteIfOpen(world, tab, 'clock jumped');
    world.device.wallErrorMs +=
      world.chance.pick([1, -1]) * world.chance.pick([700, 3000, 60_000, 24 * HOUR_MS]);
  },

  denyStorage: ({ disk }) => setFor(disk, { state: 'denied' }, { state: 'sound' }),
  fillStorage: ({ disk }) => setFor(disk, { state: 'full' }, { state: 'sound' }),

  slowStorage(world, tab) {
    world.reload(tab);
    return setFor(world.disk, { delayMs: world.chance.between(100, 2500) }, { delayMs: 5 });
  },

  corruptStorage(world, tab) {
    world.disk.corrupt();
    world.reload(tab);
  },

  reload: (world, tab) => void world.reload(tab),
  openTab: (world) => void (world.tabs.length < 3 && world.openTab()),
  scroll: ({ chance }, tab) => void tab.screen?.scrollTo(chance.between(0, 3), chance.between(1, 4)),
};

function cutAll(tabs: readonly Tab[], cause: string): void {
  for (const { network } of tabs) for (const link of network.links) link.cut(cause);
}

function setFor<Target extends object>(
  target: Target,
  during: Partial<Target>,
  after: Partial<Target>,
): () => void {
  Object.assign(target, during);

  return () => Object.assign(target, after);
}

function tamper(tampering: Tampering): Fault {
  return ({ chance }, { network }) =>
    void network.tamperings.push(...Array(chance.between(1, 3)).fill(tampering));
}

function pause(threads: readonly Thread[], onWaking: () => void): () => void {
  for (const thread of threads) thread.pauses += 1;

  return () => {
    for (const thread of threads) thread.pauses -= 1;
    onWaking();
  };
}

function noteIfOpen({ note }: World, tab: Tab, fault: string): void {
  if (tab.openOffers.length > 0) note(`${fault} with prices open`);
}

/** It counts only on a link that is sound, so that nothing else can have locked the prices. */
function noteIfLocked({ note, timeline }: World, tab: Tab, fault: string, undo: () => void): () => void {
  const { network } = tab;
  let [link] = tab.openOffers.length > 0 ? network.links : [];

  function look(): void {
    if (!link || !network.links.has(link) || link.isHalfOpen || network.downMs > 100 || !tab.isSeen) return;
    if (tab.screen?.state === 'stale') note(`${fault} locked open prices`);
    else timeline.after(250, look);
  }

  look();
  return () => {
    link = undefined;
    undo();
  };
}
