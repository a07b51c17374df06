import type { FastifyInstance, FastifyReply } from 'fastify';
import type { Config } from '#server/config.ts';
import { framePolicy, type PolicySettings, pagePolicy } from './content-policy.ts';

const POLICY_HEADER = 'content-security-policy';
const FRAME_ADDRESS = /^\/games\/(index\.html)?\/?(\?|$)/i;

const PRODUCTION_HEADERS = {
  'strict-transport-security': 'max-age=31536000',
  // Payment pages open in another window, and report back to this one.
  'cross-origin-opener-policy': 'same-origin-allow-popups',
  // A password link's token is in the address.
  'referrer-policy': 'strict-origin',
  'permissions-policy': 'camera=(), microphone=(), geolocation=(), usb=()',
};

const vouched = new WeakMap<FastifyReply, string>();

/** The reply's policy allows the inline scripts and styles of `html`, and no others. */
export function vouchFor(reply: FastifyReply, html: string): void {
  vouched.set(reply, html);
}

/** For the routes that are added after it. */
export function addSecurityHeaders(
  app: FastifyInstance,
  settings: PolicySettings & Pick<Config, 'production'>,
): void {
  if (settings.production) {
    // On the raw response, because the hub's streams and polls bypass Fastify's headers.
    app.server.prependListener('request', (_request, response) => {
      for (const [name, value] of Object.entries(PRODUCTION_HEADERS)) response.setHeader(name, value);
    });
  }
  if (!settings.security.contentPolicy) return;

  app.addHook('onSend', ({ url, host }, reply, _payload, next) => {
    const isPage = String(reply.getHeader('content-type')).startsWith('text/html');
    if (!isPage || reply.hasHeader(POLICY_HEADER)) return next();

    const html = vouched.get(reply) ?? '';
    if (FRAME_ADDRESS.test(url)) reply.header(POLICY_HEADER, framePolicy(settings, html, host));
    else reply.headers({ [POLICY_HEADER]: pagePolicy(settings, html, host), 'x-frame-options': 'DENY' });
    next();
  });
}
