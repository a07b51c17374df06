import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

export interface Relay {
  /** The given address, through the relay. */
  readonly url: string;
  /** Drops every connection, and refuses new ones. */
  cut(): void;
  /** Nothing passes and nobody is told, so the server keeps each session with its locks. */
  freeze(): void;
  mend(): void;
  close(): void;
}

/** Stands between one node and a test's PostgreSQL or Redis. */
export async function startRelay(target: string, defaultPort: number): Promise<Relay> {
  const url = new URL(target);
  const [host, port] = [url.hostname, Number(url.port || defaultPort)];
  const sockets = new Set<Socket>();
  let state: 'open' | 'cut' | 'frozen' = 'open';
  let held: (() => void)[] = [];

  function join(from: Socket, to: Socket): void {
    const pass = (action: () => void) => (state === 'frozen' ? held.push(action) : action());
    sockets.add(from.setNoDelay());
    from.on('error', () => {}).on('data', (data) => pass(() => to.write(data)));
    from.on('close', () => sockets.delete(from) && pass(() => to.end()));
  }

  const listener = createServer((client) => {
    if (state === 'cut') return void client.destroy();

    const server = connect(port, host);
    join(client, server);
    join(server, client);
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  url.host = `127.0.0.1:${(listener.address() as AddressInfo).port}`;

  function cut(): void {
    state = 'cut';
    held = [];
    for (const socket of sockets) socket.destroy();
  }

  return {
    url: url.href,
    cut,
    freeze() {
      state = 'frozen';
    },
    mend() {
      state = 'open';
      for (const action of held.splice(0)) action();
    },
    close() {
      cut();
      listener.close();
    },
  };
}
