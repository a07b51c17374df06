import type { IncomingHttpHeaders } from 'node:http';

/** Browsers name the page that made a request. Other clients name none, and carry nobody else's cookies. */
export function isSameOrigin({ origin, host }: IncomingHttpHeaders): boolean {
  return origin === undefined || (URL.canParse(origin) && new URL(origin).host === host?.toLowerCase());
}
