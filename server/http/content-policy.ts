import { createHash } from 'node:crypto';
import type { Config } from '#server/config.ts';

export type PolicySettings = Pick<
  Config,
  'security' | 'backend' | 'casino' | 'liveChat' | 'allowedOrigins' | 'siteUrl'
>;

type Directives = Readonly<Record<string, readonly string[]>>;

const SELF = "'self'";
const NONE = ["'none'"];

/** The site's own page. The scripts and styles in `html` are allowed, so no visitor or feed may have had a hand in it. */
export function pagePolicy(settings: PolicySettings, html: string, host: string): string {
  const { security, backend, casino, liveChat } = settings;
  const { frames, streams, images, connections } = security.allow;
  const [api, hub] = [originsOf([backend.api]), originsOf([backend.hub || backend.api])];
  const providers = originsOf(Object.values(casino.providers).map(({ url }) => url));
  const chat = liveChat ? [...originsOf([liveChat.scriptUrl]), ...liveChat.origins] : [];
  // Older Safari does not count a WebSocket to the page's own host as 'self'.
  const sockets = [...ownOrigins(settings, host), ...hub, ...chat].map((origin) =>
    origin.replace(/^http/, 'ws'),
  );

  return join({
    'default-src': NONE,
    'script-src': [SELF, ...hashesOf('script', html), ...chat],
    'style-src': [SELF, ...(security.inlineStyles ? ["'unsafe-inline'"] : hashesOf('style', html)), ...chat],
    'img-src': [SELF, 'data:', 'blob:', ...api, ...providers, ...images, ...chat],
    'font-src': [SELF, ...chat],
    'media-src': [SELF, ...streams, ...chat],
    'connect-src': [SELF, ...api, ...hub, ...sockets, ...connections, ...chat],
    'frame-src': [SELF, ...api, ...providers, ...frames, ...streams, ...chat],
    'worker-src': [SELF],
    'manifest-src': [SELF],
    'form-action': [SELF],
    'base-uri': NONE,
    'frame-ancestors': NONE,
  });
}

/** The house games' frame, which only our own pages may embed. */
export function framePolicy(settings: PolicySettings, html: string, host: string): string {
  // A sandboxed frame has no origin, and browsers disagree on what 'self' means there.
  const own = [SELF, ...ownOrigins(settings, host)];

  return join({
    'default-src': NONE,
    'script-src': [...own, ...hashesOf('script', html)],
    'style-src': [...own, ...hashesOf('style', html)],
    'img-src': [...own, 'data:'],
    'connect-src': [...own, ...originsOf([settings.backend.api])],
    'form-action': NONE,
    'base-uri': NONE,
    'frame-ancestors': [...own, ...settings.allowedOrigins],
  });
}

function ownOrigins({ siteUrl }: PolicySettings, host: string): string[] {
  if (siteUrl) return [siteUrl];

  return /^[a-z\d.-]+(:\d+)?$/i.test(host) ? [`http://${host}`] : [];
}

/** An address without an origin is a path on our own. */
function originsOf(addresses: readonly string[]): string[] {
  return addresses
    .map((address) => address.trim().replace(/^ws/i, 'http'))
    .filter((address) => URL.canParse(address))
    .map((address) => new URL(address).origin);
}

function hashesOf(tag: 'script' | 'style', html: string): string[] {
  const blocks = html.matchAll(new RegExp(`<${tag}\\b[^>]*>([^]*?)</${tag}\\s*>`, 'gi'));

  // A browser hashes the text as it has parsed it, which has no carriage returns.
  return [...blocks].flatMap(([, text]) =>
    text ? [`'sha256-${createHash('sha256').update(text.replace(/\r\n?/g, '\n')).digest('base64')}'`] : [],
  );
}

function join(directives: Directives): string {
  return Object.entries(directives)
    .map(([name, sources]) => [name, ...new Set(sources)].join(' '))
    .join('; ');
}
