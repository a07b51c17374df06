import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createInterface } from 'node:readline';
import { HttpTransportType, HubConnectionBuilder, LogLevel } from '@microsoft/signalr';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { HUB_PATH } from '#contract/hub.ts';
import { createApp } from '#server/http/app.ts';
import { RECORD_END } from '#server/hub/protocol.ts';
import { serveHub } from '#server/hub/serve.ts';
import { consoleLog } from '#server/log.ts';
import type { Backend } from './backend.ts';

export const HANDSHAKE = `{"protocol":"json","version":1}${RECORD_END}`;

export const TRANSPORTS = ['WebSockets', 'ServerSentEvents', 'LongPolling'] as const;
export type TransportName = (typeof TRANSPORTS)[number];

/** Serves a backend's hub on loopback until the test ends. */
export async function serveBackend(backend: Backend, port = 0, compressUpTo?: number) {
  const app = await createApp(consoleLog);
  serveHub(app, backend.hub, { compressUpTo });
  await app.listen({ host: '127.0.0.1', port });
  onTestFinished(() => app.close());

  const address = app.server.address() as AddressInfo;
  return {
    server: app.server,
    port: address.port,
    url: `http://127.0.0.1:${address.port}${HUB_PATH}`,
    stop: () => app.close(),
  };
}

/**
 * The stock client, which negotiates if it is given a transport. `take` hands over what a target has received
 * since it was last asked, and `closed` gives the reason.
 */
export async function stockClient(url: string, transport?: TransportName) {
  const connection = new HubConnectionBuilder()
    .withUrl(url, { transport: HttpTransportType[transport ?? 'WebSockets'], skipNegotiation: !transport })
    .configureLogging(LogLevel.None)
    .build();
  const received = { Feed: [], Snapshot: [], Resumed: [], Heartbeat: [], User: [], Board: [] } as Record<
    string,
    unknown[][]
  >;
  for (const [target, calls] of Object.entries(received))
    connection.on(target, (...given) => void calls.push(given));

  const closed = new Promise<string>((resolve) => connection.onclose((error) => resolve(String(error))));

  await connection.start();
  onTestFinished(() => connection.stop());
  return { connection, received, closed, take: (target: string) => received[target]?.splice(0) ?? [] };
}

export function recordsOf(frame: string): Record<string, unknown>[] {
  return frame
    .split(RECORD_END)
    .slice(0, -1)
    .map((text) => JSON.parse(text));
}

/** The address of a new connection. */
export async function negotiate(url: string): Promise<string> {
  const answer = await fetch(`${url}/negotiate?negotiateVersion=1`, { method: 'POST' });

  return `${url}?id=${(await answer.json()).connectionToken}`;
}

/** A bare socket, for what the stock client never does. Rejects with the status of a refused upgrade. */
export async function bareSocket(url: string, origin?: string) {
  const socket = new WebSocket(url, origin ? { origin } : {});
  const records: Record<string, unknown>[] = [];
  socket.on('message', (frame) => records.push(...recordsOf(String(frame))));

  await once(socket, 'open');
  onTestFinished(() => socket.terminate());
  return { socket, records, closed: once(socket, 'close') };
}

/** A client on any transport that can stop reading, or polling, and start again. */
export async function bareClient(url: string, transport: TransportName) {
  const address = await negotiate(url);
  if (transport === 'WebSockets') {
    const { socket, records } = await bareSocket(address);
    const send = (frame: string) => new Promise<unknown>((resolve) => socket.send(frame, resolve));

    return { address, records, send, pause: () => socket.pause(), resume: () => socket.resume() };
  }

  const records: Record<string, unknown>[] = [];
  const send = (body: string): Promise<unknown> => fetch(address, { method: 'POST', body });
  const reader = transport === 'LongPolling' ? readPolls : readEvents;

  return { address, records, send, ...(await reader(address, (frame) => records.push(...recordsOf(frame)))) };
}

/** Resolves with the headers, and leaves the body unread. */
export async function openResponse(address: string, accept = '*/*'): Promise<IncomingMessage> {
  const request = get(address, { headers: { accept }, agent: false });
  onTestFinished(() => void request.destroy());
  const [response] = await once(request, 'response');

  return response.on('error', () => {});
}

async function readEvents(address: string, onFrame: (frame: string) => void) {
  const response = await openResponse(address, 'text/event-stream');
  const lines = createInterface(response).on('error', () => {});
  lines.on('line', (line) => line.startsWith('data: ') && onFrame(line.slice('data: '.length)));

  return { pause: () => void response.pause(), resume: () => void response.resume() };
}

async function readPolls(address: string, onFrame: (frame: string) => void) {
  let resumed = Promise.resolve();
  let resume = (): void => {};

  async function keepPolling(): Promise<void> {
    for (let answer = await fetch(address); answer.status === 200; answer = await fetch(address)) {
      await resumed;
      onFrame(await answer.text());
    }
  }

  function pause(): void {
    resumed = new Promise((resolve) => {
      resume = resolve;
    });
  }

  await fetch(address);
  // The last poll fails when the server stops.
  keepPolling().catch(() => {});
  return { pause, resume: () => resume() };
}
