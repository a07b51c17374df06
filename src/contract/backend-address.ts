import { fail, type Outcome, succeed } from '#core/outcome.ts';
import { HUB_PATH } from './hub.ts';

/** As an operator writes them. A path is on the page's own origin, and an empty text is the default. */
export interface BackendSettings {
  readonly api: string;
  readonly hub: string;
}

export interface BackendAddresses {
  /** What goes before a route's path, `/api/...`. */
  readonly apiPrefix: string;
  readonly hubUrl: string;
}

// The contract is checked against no platform, but both of its users have this class.
type URL = Record<
  'origin' | 'protocol' | 'username' | 'password' | 'hostname' | 'pathname' | 'search' | 'hash',
  string
>;
declare const URL: new (text: string, base: string) => URL;

const LOOPBACK = /^(127(\.\d+){3}|\[::1\]|(.+\.)?localhost)$/;

/** The `<meta>` tag of `index.html` that holds a setting. Being in the page, it costs no request. */
export function backendMetaName(setting: keyof BackendSettings): string {
  return `pitchside-${setting}`;
}

export function resolveBackend(
  settings: BackendSettings,
  pageOrigin: string,
): Outcome<BackendAddresses, { readonly setting: keyof BackendSettings; readonly fault: string }> {
  const api = readAddress(settings.api.trim() || '/', pageOrigin);
  if (!api.ok) return fail({ setting: 'api', fault: api.reason });
  if (api.value.search) return fail({ setting: 'api', fault: `"${settings.api}" must have no query.` });
  const apiPrefix = api.value.origin + api.value.pathname.replace(/(\/api)?\/*$/i, '');

  const hub = readAddress(settings.hub.trim().replace(/^ws/i, 'http') || apiPrefix + HUB_PATH, pageOrigin);
  if (!hub.ok) return fail({ setting: 'hub', fault: hub.reason });
  const { origin, pathname, search } = hub.value;

  return succeed({ apiPrefix, hubUrl: origin + (pathname.replace(/\/+$/, '') || HUB_PATH) + search });
}

function readAddress(text: string, pageOrigin: string): Outcome<URL, string> {
  const url = /^(https?:\/\/[^/]|\/(?![/\\]))\S*$/i.test(text) ? parseUrl(text, pageOrigin) : null;
  if (!url) return fail(`"${text}" is not an address such as https://example.com, or a path such as /feed.`);
  if (url.username || url.password) return fail('An address must have no user name or password.');
  if (url.hash) return fail(`"${text}" must have no #fragment.`);

  const isBlocked =
    pageOrigin.startsWith('https:') && url.protocol === 'http:' && !LOOPBACK.test(url.hostname);
  return isBlocked ? fail(`"${text}" must use HTTPS, as this page does.`) : succeed(url);
}

// The oldest browsers that we build for lack `URL.canParse`.
function parseUrl(text: string, base: string): URL | null {
  try {
    return new URL(text, base);
  } catch {
    return null;
  }
}
