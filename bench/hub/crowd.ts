import { once } from 'node:events';
import { WebSocket } from 'ws';
import { BOOK_KINDS, bookChannel, DIRECTORY_CHANNEL, listChannel } from '#contract/channels.ts';
import { encodeRecord, MessageType } from '#server/hub/protocol.ts';
import { createRandom, shuffled } from '#server/sources/simulator/random.ts';
import { liveMatchesOf } from '../load/live-matches.ts';

const MATCHES_PER_CLIENT = 12;
const CONNECTING_AT_ONCE = 25;
const BATCH_HEAD = /"Feed","arguments":\["([^"]+)",\d+,(\d+),/g;

/** Clients that follow what a worker would: the directory, the live lists, and both books of their matches. */
export class Crowd {
  readonly #sockets: WebSocket[] = [];
  readonly #pings = setInterval(() => this.#ping(), 100);
  #pinged = 0;
  readonly followers = new Map<string, number>();
  /** By channel and sequence. */
  readonly arrivals = new Map<string, number[]>();

  /** Grows to so many clients, and answers with the number of live matches. */
  async gather(hubUrl: string, clients: number): Promise<number> {
    const matches = await liveMatchesOf(hubUrl);
    const lists = new Set(matches.map(({ SportType }) => listChannel('live', SportType.Alias)));
    const random = createRandom(clients);
    const nextChannels = (): string[] => [
      DIRECTORY_CHANNEL,
      ...lists,
      ...shuffled(matches, random)
        .slice(0, MATCHES_PER_CLIENT)
        .flatMap(({ ID }) => BOOK_KINDS.map((kind) => bookChannel(kind, ID))),
    ];

    while (this.#sockets.length < clients) {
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
    for (let count = 0; count < this.#sockets.length / 150; count += 1) {
      const socket = this.#sockets[this.#pinged++ % this.#sockets.length];
      if (socket?.readyState === WebSocket.OPEN) socket.send(encodeRecord({ type: MessageType.PING }));
    }
  }
}
