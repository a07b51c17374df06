import { request as httpRequest, type IncomingMessage, type RequestOptions } from 'node:http';
import { request as httpsRequest } from 'node:https';
import type { Duplex } from 'node:stream';
import Fastify from 'fastify';
import { serveSite } from '#server/http/site.ts';

/** Serves a build of the site on loopback, and passes its API calls and its socket on to the hub's server. `isPlain` lets no compression be agreed. */
export async function withFront<Result>(
  siteFolder: string,
  { hubUrl, isPlain }: { readonly hubUrl: string; readonly isPlain?: boolean },
  use: (origin: string, hubBytes: () => number) => Promise<Result>,
): Promise<Result> {
  const app = Fastify({ forceCloseConnections: true });
  const sockets = new Set<Duplex>();
  let hubBytes = 0;

  app.addHook('onRequest', async ({ raw, url }, reply) => {
    if (!url.startsWith('/api/')) return;
    reply.hijack();

    const onward = forward(new URL(url, hubUrl), raw).on('error', () => reply.raw.destroy());
    raw.pipe(onward).on('response', (answer) => {
      answer.pipe(reply.raw.writeHead(answer.statusCode ?? 502, answer.headers));
    });
  });

  app.server.on('upgrade', (request: IncomingMessage, near: Duplex) => {
    if (isPlain) delete request.headers['sec-websocket-extensions'];
    const drop = (): void => void near.destroy();
    const onward = forward(new URL(hubUrl), request).on('error', drop).on('response', drop);
    sockets.add(near.on('error', drop));

    onward.end().on('upgrade', ({ headers }, far, head) => {
      const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
      near.write(`HTTP/1.1 101 Switching Protocols\r\n${lines.join('')}\r\n`);
      near.write(head);
      far.setNoDelay().on('error', drop).on('close', drop);
      near.on('close', () => far.destroy());
      near.pipe(far).pipe(near);
      far.on('data', (data: Buffer) => {
        hubBytes += data.length;
      });
    });
  });

  await serveSite(app, siteFolder, { api: '', hub: '' });
  try {
    return await use(await app.listen({ host: '127.0.0.1', port: 0 }), () => hubBytes);
  } finally {
    for (const socket of sockets) socket.destroy();
    await app.close();
  }
}

/** Without the page's origin, which another server would not know. */
function forward(url: URL, { method, headers }: IncomingMessage): ReturnType<typeof httpRequest> {
  const { host, origin, ...others } = headers;
  const options: RequestOptions = { method, headers: others };

  return (url.protocol === 'https:' ? httpsRequest : httpRequest)(url, options);
}
