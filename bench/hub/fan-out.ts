import { setTimeout as sleep } from 'node:timers/promises';
import { DEFAULT_COMPRESS_UP_TO } from '#server/hub/compression.ts';
import { type Figure, figure, figureOf } from '../figure.ts';
import { type Venue, withStage } from '../load/stage.ts';
import { quantile } from '../rounds.ts';
import type { Setting } from '../setting.ts';
import { Crowd } from './crowd.ts';

const CLIENTS = 2000;
const CHANGES_PER_MATCH = 8;
const ROUND_MS = 10_000;
/** A batch that has not arrived this long after the round is counted as lost. */
const DRAIN_MS = 3000;

interface Round {
  readonly p50Ms: number;
  readonly p99Ms: number;
  readonly lost: number;
  readonly deliveriesPerSecond: number;
  readonly serverCpu: number;
  readonly serverMegabytes: number;
}

/** From the leader's publishing of a batch until each of its subscribers has it. */
export function benchFanOut({ browser, templates, rounds }: Setting): Promise<Figure[]> {
  return withStage(browser.bundleFolder, templates, async (venue) => {
    const crowd = new Crowd();

    try {
      const figures: Figure[] = [];
      for (const clients of [DEFAULT_COMPRESS_UP_TO, CLIENTS]) {
        await venue.stage.setPace({ changesPerSecond: 0 });
        const matches = await crowd.gather(venue.hubUrl, clients);
        await venue.stage.setPace({ changesPerSecond: matches * CHANGES_PER_MATCH });
        await sleep(DRAIN_MS);

        const runs: Round[] = [];
        while (runs.length < Math.min(rounds, 3)) runs.push(await measure(venue, crowd));
        figures.push(...figuresOf(`Hub, ${clients} clients`, runs));
      }
      return figures;
    } finally {
      crowd.disperse();
    }
  });
}

function figuresOf(title: string, runs: readonly Round[]): Figure[] {
  return [
    figureOf(`${title}: deliveries`, 'a second', runs, (run) => run.deliveriesPerSecond),
    figureOf(`${title}: delivery, median`, 'ms', runs, (run) => run.p50Ms),
    figureOf(`${title}: delivery, p99`, 'ms', runs, (run) => run.p99Ms, { atMost: 250 }),
    figure(`${title}: lost`, 'batches', [Math.max(...runs.map((run) => run.lost))], { atMost: 0 }),
    figureOf(`${title}: the whole server`, '% CPU', runs, (run) => run.serverCpu),
    figureOf(`${title}: its memory`, 'MB', runs, (run) => run.serverMegabytes),
  ];
}

async function measure({ stage }: Required<Venue>, crowd: Crowd): Promise<Round> {
  crowd.arrivals.clear();
  const before = await stage.totals();
  await stage.notePublications([...crowd.followers.keys()]);
  await sleep(ROUND_MS);
  const after = await stage.totals();
  const publications = await stage.notePublications([]);
  await sleep(DRAIN_MS);

  let lost = 0;
  const delaysMs = publications.flatMap(([publishedMs, channel, sequence]) => {
    const arrivals = crowd.arrivals.get(`${channel}/${sequence}`) ?? [];
    lost += (crowd.followers.get(channel) ?? 0) - arrivals.length;
    return arrivals.map((arrivedMs) => arrivedMs - publishedMs);
  });

  const round = {
    p50Ms: quantile(delaysMs, 0.5),
    p99Ms: quantile(delaysMs, 0.99),
    lost,
    deliveriesPerSecond: (delaysMs.length * 1000) / ROUND_MS,
    serverCpu: ((after.cpuSeconds - before.cpuSeconds) * 100_000) / ROUND_MS,
    serverMegabytes: after.memoryMegabytes,
  };
  // Working those out held up the clients.
  await sleep(1000);
  return round;
}
