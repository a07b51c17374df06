import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { RECORD_END } from '#server/hub/protocol.ts';
import { FrameRewriter } from './websocket-frames.ts';

const DRIP_MS = 50;

interface Link {
  readonly client: Socket;
  readonly server: Socket;
  isHub: boolean;
  /** While it is a list, what the server sends waits in it. */
  held: Buffer[] | null;
  isHalfOpen: boolean;
  frames?: FrameRewriter;
}

/** Stands between a browser and a test's own server on loopback, and mistreats the hub's connections. */
export class FaultProxy {
  url = '';
  /** How many times a client has opened a WebSocket. */
  upgrades = 0;
  /** So many of the next WebSockets are cut at their first snapshot. */
  flapsLeft = 0;
  readonly #links = new Set<Link>();
  readonly #listener = createServer((client) => this.#link(client));
  #port = 0;
  #tampering: { readonly text: string; change(record: string): string[] } | null = null;

  static async start(serverUrl: string): Promise<FaultProxy> {
    const proxy = new FaultProxy();
    proxy.#port = Number(new URL(serverUrl).port);
    await once(proxy.#listener.listen(0, '127.0.0.1'), 'listening');
    proxy.url = `http://127.0.0.1:${(proxy.#listener.address() as AddressInfo).port}`;

    return proxy;
  }

  cut(): void {
    for (const link of this.#hubLinks()) link.client.destroy();
  }

  /** Nothing more passes either way, and neither end is told. */
  leaveHalfOpen(): void {
    for (const link of this.#hubLinks()) link.isHalfOpen = true;
  }

  /** Holds back what the server sends, and returns the function that delivers it all late. */
  stall(): () => void {
    const links = this.#hubLinks();
    for (const link of links) link.held = [];

    return () => {
      for (const link of links) {
        link.client.write(Buffer.concat(link.held ?? []));
        link.held = null;
      }
    };
  }

  /** Lets through so many bytes a second from the server, until the returned function is called. */
  throttle(bytesPerSecond: number): () => void {
    const links = this.#hubLinks();
    const deliver = this.stall();
    const bytes = Math.ceil((bytesPerSecond * DRIP_MS) / 1000);

    const drip = setInterval(() => {
      for (const link of links) {
        const waiting = Buffer.concat(link.held ?? []);
        link.client.write(waiting.subarray(0, bytes));
        link.held = [waiting.subarray(bytes)];
      }
    }, DRIP_MS).unref();

    return () => {
      clearInterval(drip);
      deliver();
    };
  }

  /** Puts others in the place of the hub's next message that holds the text, and resolves once it has. */
  tamper(text: string, change: (record: string) => string[]): Promise<void> {
    return new Promise((resolve) => {
      this.#tampering = {
        text,
        change: (record) => {
          this.#tampering = null;
          resolve();
          return change(record);
        },
      };
    });
  }

  stop(): void {
    this.#listener.close();
    for (const { client } of this.#links) client.destroy();
  }

  #hubLinks(): Link[] {
    const links = [...this.#links].filter(({ isHub, isHalfOpen }) => isHub && !isHalfOpen);
    if (links.length === 0) throw new Error('There is no connection to the hub to mistreat.');

    return links;
  }

  #rewrite(frame: string): string {
    return frame
      .split(RECORD_END)
      .flatMap((record) =>
        this.#tampering && record.includes(this.#tampering.text) ? this.#tampering.change(record) : record,
      )
      .join(RECORD_END);
  }

  #link(client: Socket): void {
    const server = connect(this.#port, '127.0.0.1');
    const link: Link = { client, server, isHub: false, held: null, isHalfOpen: false };
    this.#links.add(link);

    client.on('data', (data) => {
      if (!link.isHub && /^upgrade: websocket/im.test(data.toString('latin1'))) {
        link.isHub = true;
        link.frames = new FrameRewriter((frame) => this.#rewrite(frame));
        this.upgrades += 1;
      }
      // The proxy reads the hub's frames, so it lets no compression be agreed.
      const plain = data.toString('latin1').replace(/^sec-websocket-extensions:.*\r\n/im, '');
      if (!link.isHalfOpen) server.write(plain, 'latin1');
    });

    server.on('data', (chunk) => {
      const data = link.frames?.pass(chunk) ?? chunk;
      if (link.isHub && this.flapsLeft > 0 && data.includes('Snapshot')) {
        this.flapsLeft -= 1;
        client.destroy();
      } else if (link.held) link.held.push(data);
      else if (!link.isHalfOpen) client.write(data);
    });

    for (const socket of [client, server]) socket.on('error', () => {});
    server.on('close', () => link.isHalfOpen || client.end());
    client.on('close', () => {
      server.destroy();
      this.#links.delete(link);
    });
  }
}
