import { HttpTransportType } from '@microsoft/signalr';
import { expect, test } from 'vitest';
import { FAULTS } from '#tests/support/simulation/faults.ts';
import { simulate } from '#tests/support/simulation/simulate.ts';
import { World } from '#tests/support/simulation/world.ts';

const { WebSockets, ServerSentEvents } = HttpTransportType;

test('the auditor passes a round of schedules, in which every fault takes effect', async () => {
  const { failures, effects } = await simulate(1, 2 * Object.keys(FAULTS).length);

  expect(failures).toEqual([]);
  expect([...effects].filter(([, times]) => times === 0)).toEqual([]);
});

test('a seed replays exactly', async () => {
  const traces: string[][] = [[], []];
  for (const lines of traces) await simulate(7, 1, { trace: (line) => lines.push(line) });

  expect(traces[0]?.length).toBeGreaterThan(6);
  expect(traces[1]).toEqual(traces[0]);
});

test('retries slow down to between 2.5 and 5 s, at different times in each tab, and never end', async () => {
  const [ours = [], theirs = []] = await World.run(1, {}, async (world) => {
    world.house.isUp = false;
    const tabs = [world.openTab(), world.openTab()];
    await world.timeline.pass(90_000);

    return tabs.map(({ network }) => {
      const times = network.attempts
        .filter(({ transport }) => transport === WebSockets)
        .map(({ atMs }) => atMs);
      return times.slice(1).map((atMs, index) => atMs - (times[index] ?? 0));
    });
  });

  expect(ours[0]).toBeLessThan(350);
  expect(ours.length).toBeGreaterThan(18);
  expect(ours.slice(5).filter((gapMs) => gapMs < 2500 || gapMs > 5100)).toEqual([]);
  expect(ours.filter((gapMs, index) => gapMs === theirs[index])).toEqual([]);
});

test('a tab that connects while the leader is silent is live two heartbeats after it speaks', async () => {
  const states = await World.run(1, {}, async (world) => {
    world.house.isSilent = true;
    const tab = world.openTab();
    await world.timeline.pass(10_000);
    const during = tab.screen?.state;

    world.house.isSilent = false;
    await world.timeline.pass(2700);
    return [during, tab.screen?.state, tab.network.attempts.length];
  });

  expect(states).toEqual(['connecting', 'live', 1]);
});

test('swallowed upgrades delay only the first connection, and WebSockets return when they pass', async () => {
  const seen = await World.run(1, {}, async (world) => {
    const tab = world.openTab();
    const { network } = tab;
    const after = async (durationMs: number) => {
      await world.timeline.pass(durationMs);
      return [
        tab.screen?.state,
        network.attempts.splice(0).map(({ transport }) => transport),
        network.links.size,
      ];
    };

    network.swallowsUpgrades = true;
    const first = await after(10_000);
    FAULTS.cut?.(world, tab);
    const second = await after(1000);
    const probed = await after(40_000);
    network.swallowsUpgrades = false;

    return [first, second, probed, await after(10_000), await after(60_000)];
  });

  expect(seen).toEqual([
    ['live', [WebSockets, ServerSentEvents], 1],
    ['live', [ServerSentEvents], 1],
    ['live', [WebSockets], 1],
    ['live', [WebSockets, WebSockets], 1],
    ['live', [], 1],
  ]);
});
