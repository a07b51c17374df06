import type { IncomingHttpHeaders } from 'node:http';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';

/** The longest that Chromium remembers a preflight. */
export const PREFLIGHT_LIFETIME_S = 7200;

const LOOPBACK_NAME = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** The `config` of a route that reads no cookie, and so need not care which page calls it. */
export const OPEN_TO_ANY_ORIGIN = { isOpenToAnyOrigin: true };

/** As a browser would send it, whatever its case, default port or last slash. */
export const originSchema = z
  .string()
  .trim()
  .refine((text) => /^https?:\/\/[^/\\?#@*\s]+\/?$/i.test(text) && URL.canParse(text), {
    error: ({ input }) => `"${input}" is not an origin such as https://example.com, with no path or wildcard`,
  })
  .transform((text) => new URL(text).origin);

export interface OriginSettings {
  readonly allowedOrigins?: readonly string[];
  readonly siteUrl?: string | undefined;
  readonly production?: boolean;
}

/** Browsers name the page that made a request. Other clients name none, and carry nobody else's cookies. */
export function isTrustedOrigin({ origin, host }: IncomingHttpHeaders, settings: OriginSettings): boolean {
  const { allowedOrigins = [], siteUrl, production } = settings;
  if (origin === undefined || allowedOrigins.includes(origin)) return true;
  if (production && origin === siteUrl) return true;
  if (!URL.canParse(origin)) return false;

  // Production trusts no name just for leading here, nor the site's own over plain HTTP.
  const page = new URL(origin);
  return page.host === host?.toLowerCase() && (!production || LOOPBACK_NAME.test(page.hostname));
}

/** Lets pages of the `allowed` origins call us with their cookies, and read the answers. */
export function shareWithOrigins(app: FastifyInstance, allowed: readonly string[]): void {
  if (allowed.length === 0) return;

  app.addHook('onRequest', ({ method, headers }, reply, next) => {
    // On the raw response, because the hub's streams and polls bypass Fastify's headers.
    const { raw } = reply;
    raw.setHeader('vary', 'origin');
    if (headers.origin === undefined || !allowed.includes(headers.origin)) return next();

    raw.setHeader('access-control-allow-origin', headers.origin);
    raw.setHeader('access-control-allow-credentials', 'true');
    raw.setHeader('access-control-expose-headers', 'retry-after, x-request-id');
    if (method !== 'OPTIONS') return next();

    raw.setHeader('access-control-allow-methods', 'GET, POST, DELETE');
    raw.setHeader('access-control-allow-headers', headers['access-control-request-headers'] ?? '');
    raw.setHeader('access-control-max-age', PREFLIGHT_LIFETIME_S);
    reply.code(204).send();
  });
}
