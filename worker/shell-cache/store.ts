import { isShellFile, type KeepShell } from '#contract/shell-cache.ts';

const PREFIX = 'shell-';
const PAGE_KEY = '/index.html';

/** The page that this worker last kept, so that a visit's many messages fetch it once. */
let keptPage = '';

/** Each version has a cache of its own. Its page goes in last, so a page that is found has its files. */
export async function keep({ version, pageUrl, fileUrls }: KeepShell): Promise<void> {
  const name = PREFIX + version;
  const isPageKept = keptPage === name + pageUrl && (await caches.has(name));
  const page = isPageKept ? null : await fetchPage(pageUrl, version);
  if (!isPageKept && !page) return;

  const cache = await caches.open(name);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const wanted = fileUrls.filter((url) => isShellFile(new URL(url).pathname) && !kept.has(url));
  await Promise.all(wanted.map((url) => keepFile(cache, url)));
  if (!page) return;

  await cache.put(PAGE_KEY, page);
  keptPage = name + pageUrl;
  for (const other of await caches.keys())
    if (other.startsWith(PREFIX) && other !== name) await caches.delete(other);
}

export function findPage(): Promise<Response | undefined> {
  return findFile(PAGE_KEY);
}

export function findFile(url: string): Promise<Response | undefined> {
  return caches.match(url, { ignoreVary: true }).catch(() => undefined);
}

/** Null once another version is deployed: that page would not fit the asking tab's files. */
async function fetchPage(url: string, version: string): Promise<Response | null> {
  const response = await fetch(url, { headers: { accept: 'text/html' } });
  const html = await response.text();

  // A copy, since a navigation refuses a response that was redirected.
  return html.includes(`name="version" content="${version}"`)
    ? new Response(html, { headers: response.headers })
    : null;
}

async function keepFile(cache: Cache, url: string): Promise<void> {
  // A file on another origin, such as a chat's, may not be ours to read.
  const isForeign = new URL(url).origin !== location.origin;
  const response = await fetch(url).catch((error: unknown) => (isForeign ? null : Promise.reject(error)));

  // A static host answers for a missing file with its page.
  if (response?.ok && !response.headers.get('content-type')?.includes('html')) await cache.put(url, response);
}
