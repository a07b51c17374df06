import assert from 'node:assert/strict';
import { EFFECTS, FAULTS } from './faults.ts';
import type { Tab } from './tab.ts';
import { type Observers, World } from './world.ts';

const KINDS = Object.keys(FAULTS);
const FAULTS_PER_SCHEDULE = 6;
/** A clock that was put forward takes 15 heartbeats to mend, and a back-off may come on top. */
const MAX_RECOVERY_MS = 30_000;

export interface Report {
  readonly effects: Map<string, number>;
  readonly failures: { readonly seed: number; readonly message: string }[];
  oldestOpenMs: number;
  slowestRecoveryMs: number;
}

/** Plays the schedules of `count` seeds from `firstSeed` on, or until `maxFailures` have failed. */
export async function simulate(
  firstSeed: number,
  count: number,
  { maxFailures = 5, trace }: { maxFailures?: number } & Observers = {},
): Promise<Report> {
  const effects = new Map(EFFECTS.map((effect) => [effect, 0]));
  const report: Report = { effects, failures: [], oldestOpenMs: 0, slowestRecoveryMs: 0 };
  const note = (effect: string): void => void effects.set(effect, (effects.get(effect) ?? 0) + 1);

  for (let seed = firstSeed; seed < firstSeed + count && report.failures.length < maxFailures; seed += 1) {
    await World.run(seed, { note, trace }, async (world) => {
      await misbehave(world, seed);
      report.slowestRecoveryMs = Math.max(report.slowestRecoveryMs, await recover(world));
      if (world.disk.wasCorrupted) await checkStorageHealed(world);
      report.oldestOpenMs = Math.max(report.oldestOpenMs, world.auditor.oldestMs);
    }).catch((error) =>
      report.failures.push({
        seed,
        message: error instanceof assert.AssertionError ? error.message : error.stack,
      }),
    );
  }
  return report;
}

/** A schedule draws on a few kinds of fault, so that rare pairs meet more often than they would among all. */
async function misbehave(world: World, seed: number): Promise<void> {
  const { chance, timeline, device } = world;
  const kinds = Array.from({ length: chance.between(1, 5) }, () => chance.pick(KINDS));
  kinds.push(KINDS[seed % KINDS.length] as string);
  device.wallErrorMs = chance.pick([0, 0, -1, 1]) * chance.between(60_000, 400 * 86_400_000);
  const first = world.openTab();
  if (chance.oneIn(3)) world.openTab();

  await timeline.pass(chance.between(0, 4000));
  if (device.wallErrorMs !== 0 && first.openOffers.length > 0) world.note('prices open under a wrong clock');
  let lastEndMs = 0;

  for (let count = 0; count < FAULTS_PER_SCHEDULE; count += 1) {
    while (world.isAsleep) await timeline.pass(100);
    const [kind, tab] = [chance.pick(kinds), chance.pick(world.tabs)];
    const durationMs = chance.between(200, chance.pick([3000, 8000, 8000, 20_000]));

    world.trace(`${kind} in tab ${world.tabs.indexOf(tab)}`);
    const end = FAULTS[kind]?.(world, tab);
    if (end) {
      lastEndMs = Math.max(lastEndMs, timeline.nowMs + durationMs);
      timeline.after(durationMs, () => {
        world.trace(`${kind} ends`);
        end();
      });
    }
    await timeline.pass(chance.between(0, chance.pick([500, 4000, 6000])));
  }
  await timeline.pass(Math.max(0, lastEndMs - timeline.nowMs));
}

/** The source falls quiet, so that no later message covers up for a lost one. Returns how long mending took. */
async function recover(world: World): Promise<number> {
  const { house, timeline, tabs } = world;
  world.trace('no more faults');
  house.isPlaying = false;
  for (const tab of tabs) {
    tab.network.tamperings.length = 0;
    tab.setHidden(false);
    tab.screen?.scrollTo(0, 100);
  }

  const fromMs = timeline.nowMs;
  await untilEqual(world, 'The page does not end equal to the server');
  const recoveryMs = timeline.nowMs - fromMs;

  house.changeEverything();
  await untilEqual(world, 'A subscription has not returned');
  return recoveryMs;
}

async function untilEqual({ auditor, timeline, tabs }: World, complaint: string): Promise<void> {
  for (let waitedMs = 0; ; waitedMs += 500) {
    await timeline.pass(500);
    const difference = tabs.map((tab) => auditor.differenceIn(tab)).find(Boolean);
    if (!difference) return;
    if (waitedMs >= MAX_RECOVERY_MS) assert.fail(`${complaint}. Its ${difference}`);
  }
}

/** One start may find the damage. The one after it must be warm, with no hub to help. */
async function checkStorageHealed(world: World): Promise<void> {
  for (const other of world.tabs.splice(1)) other.close();
  const healer = world.reload(world.tabs[0] as Tab);
  await world.timeline.pass(4500);

  healer.network.isOffline = true;
  const next = world.reload(healer);
  await world.timeline.pass(300);

  const isWarm = next.screen?.rows.some(({ odds }) => odds.length > 0);
  assert(isWarm || world.house.scores.length === 0, 'Corrupt storage has not healed.');
  world.note('warm start after corruption');
}
