import { maxHeaderSize, STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import cookie from '@fastify/cookie';
import Fastify, {
  type ConnectionError,
  type FastifyError,
  type FastifyInstance,
  type FastifyReply,
} from 'fastify';
import { REFUSAL_STATUS, type Refusal } from '#contract/refusals.ts';
import type { Log } from '#server/log.ts';
import { refuse } from '#server/refusal.ts';
import { sendRefusal } from './handlers.ts';
import { isTrustedOrigin, shareWithOrigins } from './origin.ts';

/** Fastify's default lets a body that never ends hold its socket for good. */
const REQUEST_ARRIVAL_MS = 120_000;
const MAX_BODY_BYTES = 64 * 1024;

/** Fastify with what every route shares: cookies, the origin check, and refusals in one shape. */
export async function createApp(
  log: Log,
  allowedOrigins: readonly string[] = [],
  trustedProxies: readonly string[] = [],
): Promise<FastifyInstance> {
  const app = Fastify({
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: REQUEST_ARRIVAL_MS,
    trustProxy: trustedProxies.length > 0 && [...trustedProxies],
    routerOptions: { caseSensitive: false, ignoreTrailingSlash: true },
    clientErrorHandler: refuseUnreadable,
    frameworkErrors: (error, { headers }, reply) => {
      // A player who mistyped an address gets the site's own page, not JSON.
      if (error.code === 'FST_ERR_BAD_URL' && headers.accept?.includes('text/html'))
        void (reply as FastifyReply).redirect('/404');
      else void sendRefusal(reply, describeClientError(error));
    },
  });
  await app.register(cookie);

  // Clients often label an empty body as JSON, and SignalR's labels it as text.
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.removeContentTypeParser('application/json');
  app.addContentTypeParser('application/json', { parseAs: 'string' }, (request, body, done) => {
    if (body === '') done(null, {});
    else parseJson(request, body.toString(), done);
  });

  shareWithOrigins(app, allowedOrigins);
  app.addHook('onRequest', async (request, reply) => {
    reply.header('x-content-type-options', 'nosniff');
    if (request.method === 'GET' || request.method === 'HEAD') return;
    if ('isOpenToAnyOrigin' in request.routeOptions.config) return;
    if (isTrustedOrigin(request.headers, allowedOrigins)) return;

    await sendRefusal(reply, refuse('ForeignOrigin', 'Requests from other sites are not accepted.').reason);
  });

  app.setErrorHandler<FastifyError>((error, request, reply) => {
    if (error.statusCode !== undefined && error.statusCode < 500) {
      return sendRefusal(reply, describeClientError(error, request.routeOptions.bodyLimit));
    }

    log.error(`${request.method} ${request.routeOptions.url} failed.`, error);
    return reply.code(500).send({ Name: 'ServerError', Message: 'Something went wrong on our side.' });
  });

  return app;
}

function describeClientError({ statusCode, message }: FastifyError, maxBytes = MAX_BODY_BYTES): Refusal {
  if (statusCode === 413)
    return refuse('RequestTooLarge', `A body may have ${maxBytes} bytes at most.`).reason;
  if (statusCode === 415) return refuse('InvalidInput', 'Send the body as application/json.').reason;

  return refuse('InvalidInput', message).reason;
}

/** For what Node cannot even parse as a request, which no route or hook ever sees. */
function refuseUnreadable({ code }: ConnectionError, socket: Socket): void {
  const { reason } =
    code === 'HPE_HEADER_OVERFLOW'
      ? refuse('RequestTooLarge', `The address and headers may have ${maxHeaderSize} bytes at most.`)
      : refuse('InvalidInput', 'This is not a complete HTTP request.');
  const status = REFUSAL_STATUS[reason.Name];
  const body = JSON.stringify(reason);
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nContent-Type: application/json\r\nContent-Length: ${body.length}`;

  if (socket.writable) socket.write(`${head}\r\nConnection: close\r\n\r\n${body}`);
  socket.destroy();
}
