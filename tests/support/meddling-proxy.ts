import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { WebSocket, WebSocketServer } from 'ws';

export interface Exchange {
  readonly path: string;
  status: number;
  body: unknown;
}

export interface Meddling {
  /** May change a POST's body. */
  request?(path: string, body: Record<string, unknown>): void;
  answer?(exchange: Exchange): void;
  /** May change a hub record; false drops it. */
  record?(record: { target?: string; arguments: unknown[] }): unknown;
}

/** A server of ours on loopback, made to break the contract. */
export async function startMeddlingProxy(target: string, meddling: Meddling) {
  const requests: string[] = [];

  const server = createServer(async (request, response) => {
    const [path = ''] = String(request.url).split('?');
    const sent = request.method === 'POST' ? JSON.parse(await text(request)) : undefined;
    requests.push(`${request.method} ${path}`);
    if (sent) meddling.request?.(path, sent);

    const answer = await fetch(target + request.url, {
      method: request.method,
      headers: { cookie: request.headers.cookie ?? '', 'content-type': 'application/json' },
      body: JSON.stringify(sent),
    });
    const exchange = { path, status: answer.status, body: await answer.json() };
    meddling.answer?.(exchange);
    response.writeHead(exchange.status, { 'set-cookie': answer.headers.getSetCookie() });
    response.end(typeof exchange.body === 'string' ? exchange.body : JSON.stringify(exchange.body));
  });

  new WebSocketServer({ server }).on('connection', (client) => {
    const hub = new WebSocket(`${target.replace('http', 'ws')}/hub`).on('error', () => client.terminate());
    const opened = once(hub, 'open').catch(() => {});

    client.on('message', (data) => opened.then(() => hub.send(String(data))));
    client.on('close', () => hub.terminate());
    hub.on('message', (data) => {
      for (const line of String(data).split('\x1e').slice(0, -1)) {
        const record = JSON.parse(line);
        if (meddling.record?.(record) !== false) client.send(`${JSON.stringify(record)}\x1e`);
      }
    });
  });

  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
}
