import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { HUB_PATH } from '#contract/hub.ts';
import { isTrustedOrigin, type OriginSettings } from '#server/http/origin.ts';
import { openEventStream } from './event-stream.ts';
import type { Hub } from './hub.ts';
import { MAX_FRAME_BYTES } from './limits.ts';
import { answerPoll, LongPolling } from './long-polling.ts';
import { randomId, type Tokens } from './tokens.ts';

const availableTransports = ['WebSockets', 'ServerSentEvents', 'LongPolling'].map((transport) => ({
  transport,
  transferFormats: ['Text'],
}));

/** The statuses are ASP.NET Core's, and the bodies have the shape of our other refusals. */
export const REFUSALS = {
  noId: [400, 'InvalidInput', 'Negotiate first, and give the connection token as "id".'],
  wrongTransport: [400, 'InvalidInput', 'This connection does not use that transport.'],
  foreign: [403, 'ForeignOrigin', 'Requests from other sites are not accepted.'],
  unknown: [404, 'NotFound', 'No open connection has this id.'],
  postToSocket: [405, 'InvalidInput', 'A WebSocket connection sends over its socket.'],
  inUse: [409, 'RequestIdReused', 'This connection is already open.'],
  tooLarge: [413, 'RequestTooLarge', `A frame may have ${MAX_FRAME_BYTES} bytes at most.`],
  full: [503, 'ServerBusy', 'The hub has too many connections, or is stopping. Try again shortly.'],
} as const;

/** Negotiation, and the transports that are plain HTTP. It changes parsers, so `app` must be a scope. */
export function serveHttpTransports(
  app: FastifyInstance,
  hub: Hub,
  tokens: Tokens,
  origins: OriginSettings,
): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'string' }, (_request, body, done) => done(null, body));

  // Elsewhere a GET is harmless, but here it opens a connection or takes its messages.
  app.addHook('onRequest', ({ headers }, reply, next) =>
    isTrustedOrigin(headers, origins) ? next() : refuse(reply, 'foreign'),
  );

  app.setErrorHandler<FastifyError>((error, request, reply) => {
    if (error.statusCode !== 413) throw error;

    tokens.linkOf(tokenOf(request))?.connection.close(REFUSALS.tooLarge[2]);
    refuse(reply, 'tooLarge');
  });

  app.post<{ Querystring: { negotiateVersion?: string } }>(`${HUB_PATH}/negotiate`, ({ query }, reply) => {
    if (!hub.isAccepting) return refuse(reply, 'full');

    const token = tokens.issue();
    return Number(query.negotiateVersion) >= 1
      ? { negotiateVersion: 1, connectionId: randomId(), connectionToken: token, availableTransports }
      : { negotiateVersion: 0, connectionId: token, availableTransports };
  });

  app.get(HUB_PATH, { exposeHeadRoute: false }, (request, reply) => {
    const token = tokenOf(request);
    const link = tokens.linkOf(token);
    const wantsStream = request.headers.accept?.includes('text/event-stream');

    if (link?.transport === 'LongPolling' && !wantsStream) return link.polling.poll(reply.hijack().raw);
    if (link?.transport === 'ServerSentEvents' && wantsStream) return refuse(reply, 'inUse');
    if (link) return refuse(reply, 'wrongTransport');
    if (!tokens.isUnused(token)) return refuse(reply, token ? 'unknown' : 'noId');
    if (!hub.isAccepting) return refuse(reply, 'full');

    const response = reply.hijack().raw;
    if (wantsStream) {
      tokens.use(token, { transport: 'ServerSentEvents', connection: openEventStream(hub, response) });
      response.on('close', () => tokens.end(token));
    } else {
      const polling = new LongPolling(hub, () => tokens.end(token));
      tokens.use(token, { transport: 'LongPolling', connection: polling.connection, polling });
      answerPoll(response, 200);
    }
  });

  app.post<{ Body: string | undefined }>(HUB_PATH, { bodyLimit: MAX_FRAME_BYTES }, (request, reply) => {
    const token = tokenOf(request);
    const link = tokens.linkOf(token);
    if (!link || link.connection.isClosed) return refuse(reply, token ? 'unknown' : 'noId');
    if (link.transport === 'WebSockets') return refuse(reply, 'postToSocket');

    link.connection.receive(request.body ?? '');
    reply.send();
  });

  app.delete(HUB_PATH, (request, reply) => {
    const token = tokenOf(request);
    const link = tokens.linkOf(token);
    if (!link) return refuse(reply, token ? 'unknown' : 'noId');
    if (link.transport !== 'LongPolling') return refuse(reply, 'wrongTransport');

    link.polling.delete();
    reply.code(202).send();
  });
}

function tokenOf({ url }: FastifyRequest): string {
  return new URLSearchParams(url.split('?')[1]).get('id') ?? '';
}

function refuse(reply: FastifyReply, reason: keyof typeof REFUSALS): void {
  const [status, Name, Message] = REFUSALS[reason];

  reply.code(status).header('cache-control', 'no-store').send({ Name, Message });
}
