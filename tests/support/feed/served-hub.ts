import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { HttpTransportType, HubConnectionBuilder, LogLevel } from '@microsoft/signalr';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { HUB_PATH } from '#contract/hub.ts';
import { createApp } from '#server/http/app.ts';
import { RECORD_END } from '#server/hub/protocol.ts';
import { serveHub } from '#server/hub/websockets.ts';
import { consoleLog } from '#server/log.ts';
import type { Backend } from './backend.ts';

export const HANDSHAKE = `{"protocol":"json","version":1}${RECORD_END}`;

/** Serves a backend's hub on loopback until the test ends. */
export async function serveBackend(backend: Backend, port = 0) {
  const app = await createApp(consoleLog);
  serveHub(app, backend.hub);
  await app.listen({ host: '127.0.0.1', port });
  onTestFinished(() => app.close());

  const address = app.server.address() as AddressInfo;
  return { port: address.port, url: `http://127.0.0.1:${address.port}${HUB_PATH}`, stop: () => app.close() };
}

/** The stock client. `take` hands over what a target has received since it was last asked. */
export async function stockClient(url: string, skipNegotiation = true) {
  const connection = new HubConnectionBuilder()
    .withUrl(url, skipNegotiation ? { transport: HttpTransportType.WebSockets, skipNegotiation } : {})
    .configureLogging(LogLevel.None)
    .build();
  const received = { Feed: [], Snapshot: [], Resumed: [], Heartbeat: [], User: [] } as Record<
    string,
    unknown[][]
  >;
  for (const [target, calls] of Object.entries(received))
    connection.on(target, (...given) => void calls.push(given));

  await connection.start();
  onTestFinished(() => connection.stop());
  return { connection, received, take: (target: string) => received[target]?.splice(0) ?? [] };
}

/** A bare socket, for what the stock client never does. Rejects with the status of a refused upgrade. */
export async function bareSocket(url: string, origin?: string) {
  const socket = new WebSocket(url, origin ? { origin } : {});
  const records: Record<string, unknown>[] = [];
  socket.on('message', (frame) => {
    for (const text of String(frame).split(RECORD_END).slice(0, -1)) records.push(JSON.parse(text));
  });

  await once(socket, 'open');
  onTestFinished(() => socket.terminate());
  return { socket, records, closed: once(socket, 'close') };
}
