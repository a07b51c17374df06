import { randomUUID } from 'node:crypto';
import cookie from '@fastify/cookie';
import Fastify, { type FastifyError, type FastifyInstance, type FastifyReply } from 'fastify';
import { HUB_PATH } from '#contract/hub.ts';
import { MAX_JSON_DEPTH, nestsTooDeeply } from '#contract/nesting.ts';
import type { Refusal } from '#contract/refusals.ts';
import type { Log } from '#server/log.ts';
import { Outage } from '#server/outage.ts';
import { refuse } from '#server/refusal.ts';
import { sendRefusal } from './handlers.ts';
import { isTrustedOrigin, type OriginSettings, shareWithOrigins } from './origin.ts';
import { noteRequests, refuseUnreadable } from './unreadable-requests.ts';

/** Fastify's default lets a body that never ends hold its socket for good. */
const REQUEST_ARRIVAL_MS = 120_000;
const MAX_BODY_BYTES = 64 * 1024;
const REQUEST_ID = /^[\w.-]{8,64}$/;
const TOO_DEEP = refuse('InvalidInput', `JSON may nest ${MAX_JSON_DEPTH} levels deep at most.`).reason;

interface AppSettings extends OriginSettings {
  readonly trustedProxies?: readonly string[];
}

/** Fastify with what every route shares: cookies, the origin check, and refusals in one shape. */
export async function createApp(log: Log, settings: AppSettings = {}): Promise<FastifyInstance> {
  const { allowedOrigins = [], trustedProxies = [] } = settings;
  const app = Fastify({
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: REQUEST_ARRIVAL_MS,
    trustProxy: trustedProxies.length > 0 && [...trustedProxies],
    // A proxy's own id lets its log be matched with ours.
    genReqId: ({ headers: { 'x-request-id': given } }) =>
      trustedProxies.length > 0 && typeof given === 'string' && REQUEST_ID.test(given) ? given : randomUUID(),
    routerOptions: { caseSensitive: false, ignoreTrailingSlash: true },
    clientErrorHandler: refuseUnreadable,
    frameworkErrors: (error, { headers }, reply) => {
      // A player who mistyped an address gets the site's own page, not JSON.
      if (error.code === 'FST_ERR_BAD_URL' && headers.accept?.includes('text/html'))
        void (reply as FastifyReply).redirect('/404');
      else void sendRefusal(reply, describeClientError(error));
    },
  });
  noteRequests(app.server);
  await app.register(cookie);

  // Clients often label an empty body as JSON, and SignalR's labels it as text.
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.removeContentTypeParser('application/json');
  app.addContentTypeParser('application/json', { parseAs: 'string' }, (request, body, done) => {
    if (body === '') done(null, {});
    else if (nestsTooDeeply(body.toString()))
      done(Object.assign(new Error(TOO_DEEP.Message), { statusCode: 400 }));
    else parseJson(request, body.toString(), done);
  });
  // Signed routes take their JSON as text. The hub checks each of its messages itself.
  app.addHook('preValidation', ({ body, routeOptions }, reply, next) => {
    if (typeof body !== 'string' || routeOptions.url === HUB_PATH || !nestsTooDeeply(body)) return next();

    sendRefusal(reply, TOO_DEEP);
  });

  shareWithOrigins(app, allowedOrigins);
  app.addHook('onRequest', async (request, reply) => {
    reply.headers({ 'x-content-type-options': 'nosniff', 'x-request-id': request.id });
    if (request.method === 'GET' || request.method === 'HEAD') return;
    if ('isOpenToAnyOrigin' in request.routeOptions.config) return;
    if (isTrustedOrigin(request.headers, settings)) return;

    await sendRefusal(reply, refuse('ForeignOrigin', 'Requests from other sites are not accepted.').reason);
  });

  app.setErrorHandler<FastifyError>((error, request, reply) => {
    if (error.statusCode !== undefined && error.statusCode < 500) {
      return sendRefusal(reply, describeClientError(error, request.routeOptions.bodyLimit));
    }

    log.error(`${request.method} ${request.routeOptions.url} failed.`, error, { requestId: request.id });
    if (error instanceof Outage)
      return reply
        .code(503)
        .header('retry-after', '1')
        .send({ Name: 'ServiceUnavailable', Message: error.message });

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
