import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { BOOK_KINDS, bookChannel, DIRECTORY_CHANNEL, listChannel } from '#contract/channels.ts';
import { encodeRecord, MessageType } from '#server/hub/protocol.ts';
import { createRandom, shuffled } from '#server/sources/simulator/random.ts';
import { type Figure, figureOf } from '../figure.ts';
import { liveMatchesOf } from '../load/live-matches.ts';
import { type Venue, withStage } from '../load/stage.ts';
import { quantile } from '../rounds.ts';
import type { Setting } from '../setting.ts';

const CLIENTS = 2000;
const MATCHES_PER_CLIENT = 12;
const CHANGES_PER_MATCH = 8;
const CONNECTING_AT_ONCE = 20;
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
      const matches = await crowd.gather(venue.hubUrl);
      await venue.stage.setPace({ changesPerSecond: matches * CHANGES_PER_MATCH });
      await sleep(DRAIN_MS);

      const runs: Round[] = [];
      while (runs.length < rounds) runs.push(await measure(venue, crowd));

      return [
        figureOf('Hub: deliveries', 'a second', runs, (run) => run.deliveriesPerSecond),
        figureOf('Hub: delivery, median', 'ms', runs, (run) => run.p50Ms),
        figureOf('Hub: delivery, p99', 'ms', runs, (run) => run.p99Ms, { atMost: 250 }),
        figureOf('Hub: lost', 'batches', [runs], (all) => Math.max(...all.map((run) => run.lost)), {
          atMost: 0,
        }),
        figureOf('Hub: the whole server', '% CPU', runs, (run) => run.serverCpu),
        figureOf('Hub: its memory', 'MB', runs, (run) => run.serverMegabytes),
      ];
    } finally {
      crowd.disperse();
    }
  });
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

/** Clients that follow what a worker would: the directory, the live lists, and both books of their matches. */
class Crowd {
  readonly #sockets: WebSocket[] = [];
  readonly #pings = setInterval(() => this.#ping(), 100);
  #pinged = 0;
  readonly followers = new Map<string, number>();
  /** By channel and sequence. */
  readonly arrivals = new Map<string, number[]>();

  /** Answers with the number of live matches. */
  async gather(hubUrl: string): Promise<number> {
    const matches = await liveMatchesOf(hubUrl);
    const lists = new Set(matches.map(({ SportType }) => listChannel('live', SportType.Alias)));
    const random = createRandom(4);
    const nextChannels = (): string[] => [
      DIRECTORY_CHANNEL,
      ...lists,
      ...shuffled(matches, random)
        .slice(0, MATCHES_PER_CLIENT)
        .flatMap(({ ID }) => BOOK_KINDS.map((kind) => bookChannel(kind, ID))),
    ];

    while (this.#sockets.length < CLIENTS) {
      await Promise.all(Array.from({ length: CONNECTING_AT_ONCE }, () => this.#join(hubUrl, nextChannels())));
    }
    return matches.length;
  }

  disperse(): void {
    clearInterval(this.#pings);
    for (const socket of this.#sockets) socket.terminate();
  }

  async #join(hubUrl: string, channels: readonly string[]): Promise<void> {
    const socket = new WebSocket(hubUrl, { skipUTF8Validation: true });
    this.#sockets.push(socket);
    for (const channel of channels) this.followers.set(channel, (this.followers.get(channel) ?? 0) + 1);
    await once(socket, 'open');

    const call = { target: 'Subscribe', arguments: [channels.map((Channel) => ({ Channel }))] };
    socket.send(encodeRecord({ protocol: 'json', version: 1 }));
    socket.send(encodeRecord({ type: MessageType.INVOCATION, invocationId: '1', ...call }));
    await new Promise<void>((resolve, reject) => {
      socket.on('close', () => reject(new Error('The hub closed a connection.')));
      socket.on('message', (data: Buffer) => data.includes('"invocationId":"1"') && resolve());
    });

    socket.removeAllListeners('message').on('message', (data: Buffer) => this.#receive(data.toString()));
  }

  /** Reads only a batch's head: 2,000 clients share one core here. */
  #receive(frame: string): void {
    const nowMs = Date.now();

    for (const [, channel, sequence] of frame.matchAll(BATCH_HEAD)) {
      const key = `${channel}/${sequence}`;
      if (!this.arrivals.get(key)?.push(nowMs)) this.arrivals.set(key, [nowMs]);
    }
  }

  /** Each client about every 15 s, as the stock one does. */
  #ping(): void {
    for (let count = 0; count < CLIENTS / 150; count += 1) {
      const socket = this.#sockets[this.#pinged++ % CLIENTS];
      if (socket?.readyState === WebSocket.OPEN) socket.send(encodeRecord({ type: MessageType.PING }));
    }
  }
}

const BATCH_HEAD = /"Feed","arguments":\["([^"]+)",\d+,(\d+),/g;
