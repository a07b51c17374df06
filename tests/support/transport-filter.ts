import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';

/** A proxy on loopback that knows no WebSockets, and refuses event streams when told to. */
export async function startTransportFilter(target: string) {
  const state = { isHubDown: false, allowsStreams: true, upgrades: 0, streams: 0, polls: 0 };

  const proxy = createServer((request, response) => {
    const { url = '', method, headers } = request;
    const isStream = headers.accept === 'text/event-stream';
    if (headers.upgrade) state.upgrades += 1;
    const isCutOff = state.isHubDown && url.startsWith('/hub');
    if (isCutOff || headers.upgrade || (isStream && !state.allowsStreams)) {
      response.writeHead(502).end();
      return;
    }
    if (method === 'GET' && url.startsWith('/hub?')) state[isStream ? 'streams' : 'polls'] += 1;

    const onward = forward(target + url, { method, headers, agent: false }, (answer) => {
      pipeline(answer, response.writeHead(answer.statusCode ?? 502, answer.headers), () => {});
    });
    request.pipe(onward.on('error', () => response.destroy()));
    response.on('close', () => onward.destroy());
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');

  const url = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  return { state, url, stop: () => proxy.close().closeAllConnections() };
}
