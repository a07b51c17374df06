import { spawn } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { UserError } from '#server/user-error.ts';
import { TABLET } from '../browser/tab.ts';
import { type Figure, figureOf } from '../figure.ts';
import { liveMatchesOf } from '../load/live-matches.ts';
import type { Venue } from '../load/stage.ts';
import { interleave } from '../rounds.ts';
import { FULL_PACE, type Setting, withVenue } from '../setting.ts';
import { CONTENDERS, type Contender, type Played, play, withSite } from './play.ts';
import { hasLivePrices, pinMatches, shownMatchIds } from './probes.ts';

const PINNED = 24;
const SETTLE_MS = 5000;
const PLAY_MS = 15_000;
/** It stops by itself, in case this process is killed first. */
const BUSY_LOOP = 'for (const end = Date.now() + 300_000; Date.now() < end; );';

/** The whole browser, workers and all, on one core that a busy loop shares. */
export async function benchWeakDevice(setting: Setting): Promise<Figure[]> {
  const launcher = ['taskset', '--cpu-list', await firstCore()];

  const runs = await withVenue(setting, async (venue) => {
    await venue.stage?.setPace(FULL_PACE);
    return interleave(Math.min(setting.rounds, 3), CONTENDERS, (name) =>
      visit(setting, launcher, venue, name),
    );
  });

  return CONTENDERS.flatMap((name) => {
    const ours = <Target>(target: Target): Target | undefined => (name === 'Pitchside' ? target : undefined);
    const title = `Weak device: ${name}`;

    return [
      figureOf(`${title}, frames`, 'fps', runs[name], (run) => run.framesPerSecond, ours({ atLeast: 30 })),
      figureOf(`${title}, frames while tapping`, 'fps', runs[name], (run) => run.framesWhileTapping),
      figureOf(`${title}, tap p95`, 'ms', runs[name], (run) => run.tapP95Ms, ours({ atMost: 200 })),
      figureOf(`${title}, price age`, 'ms', runs[name], (run) => run.medianAgeMs),
      figureOf(`${title}, heap`, 'MB', runs[name], (run) => run.heapMegabytes, ours({ atMost: 100 })),
    ];
  });
}

async function visit(
  setting: Setting,
  launcher: readonly string[],
  venue: Venue,
  contender: Contender,
): Promise<Played & { readonly heapMegabytes: number }> {
  const matches = (await liveMatchesOf(venue.hubUrl)).slice(0, PINNED);
  const [program = '', ...flags] = launcher;
  const busyLoop = spawn(program, [...flags, process.execPath, '-e', BUSY_LOOP], { stdio: 'ignore' });
  const browser = { ...setting.browser, launcher };

  try {
    return await withSite({ browser, contender, screen: TABLET }, venue, async (tab, origin) => {
      await tab.beforeEachPage(
        pinMatches,
        matches.map(({ ID, Name }) => ({ matchId: ID, name: Name })),
      );
      await tab.go(`${origin}/en/live/multi-view`);
      await tab.until('live prices', hasLivePrices);
      await sleep(SETTLE_MS);

      const played = await play(tab, venue, PLAY_MS);
      if ((await tab.run(shownMatchIds)).length < matches.length)
        throw new Error('Some pinned matches are missing.');
      if (contender === 'Pitchside' && !played.wasAlwaysLive)
        throw new Error('Prices locked on the weak device.');

      return {
        ...played,
        heapMegabytes: await tab.heapMegabytes('as-it-is', Number(contender === 'Pitchside')),
      };
    });
  } finally {
    busyLoop.kill();
  }
}

async function firstCore(): Promise<string> {
  const status = await readFile('/proc/self/status', 'utf8').catch(() => '');
  const [, core] = /^Cpus_allowed_list:\s*(\d+)/m.exec(status) ?? [];
  if (core === undefined) throw new UserError('The weak-device benchmark needs Linux, for taskset.');

  return core;
}
