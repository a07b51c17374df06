import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

interface Link {
  readonly client: Socket;
  readonly server: Socket;
  isHub: boolean;
  /** While it is a list, what the server sends waits in it. */
  held: Buffer[] | null;
  isHalfOpen: boolean;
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

  stop(): void {
    this.#listener.close();
    for (const { client } of this.#links) client.destroy();
  }

  #hubLinks(): Link[] {
    const links = [...this.#links].filter(({ isHub, isHalfOpen }) => isHub && !isHalfOpen);
    if (links.length === 0) throw new Error('There is no connection to the hub to mistreat.');

    return links;
  }

  #link(client: Socket): void {
    const server = connect(this.#port, '127.0.0.1');
    const link: Link = { client, server, isHub: false, held: null, isHalfOpen: false };
    this.#links.add(link);

    client.on('data', (data) => {
      if (!link.isHub && /^upgrade: websocket/im.test(data.toString('latin1'))) {
        link.isHub = true;
        this.upgrades += 1;
      }
      // The proxy reads the hub's frames, so it lets no compression be agreed.
      const plain = data.toString('latin1').replace(/^sec-websocket-extensions:.*\r\n/im, '');
      if (!link.isHalfOpen) server.write(plain, 'latin1');
    });

    server.on('data', (data) => {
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
