import { VERSION_PATH } from '#contract/operator.ts';
import { promptStore } from './dialogs.ts';
import { whenNothingInFlight } from './in-flight.ts';
import { readMeta } from './meta.ts';

const HASH_DEADLINE_MS = 1000;
const CLEAR_DEADLINE_MS = 3000;
const RECHECK_MS = 300_000;
/** Servers that disagree during a deploy must not send a page round and round. */
const LEAST_MS_BETWEEN_RELOADS = 60_000;
const STORAGE_KEY = 'pitchside.version.v1';

const CRAWLERS =
  /google(bot|other|-inspectiontool)|bingbot|bingpreview|slurp|duckduckbot|baiduspider|yandex\w*bot|applebot|petalbot|yeti\/|sogou.*spider|seznambot/i;

interface Saved {
  readonly hash: string;
  readonly reloadedAtMs?: number;
}

/** The hash of the build that this page came from. */
export const ownHash = readMeta('version');

let latestHash = ownHash;

export function isCrawler(): boolean {
  return CRAWLERS.test(navigator.userAgent);
}

export function isOutdated(): boolean {
  return latestHash !== ownHash;
}

/** Checks the hash now, and then every five minutes. */
export async function watchVersion(): Promise<void> {
  if (isCrawler()) return;

  setInterval(recheckVersion, RECHECK_MS);
  const hash = await fetchHash();
  if (hash === null) return;

  const saved = readSaved();
  const mayReload = saved && Math.abs(Date.now() - (saved.reloadedAtMs ?? 0)) > LEAST_MS_BETWEEN_RELOADS;
  // A hash that could not be saved would look new again after the reload.
  if (mayReload && saved.hash !== hash && save({ hash, reloadedAtMs: Date.now() })) await refreshPage();
  else adopt(hash);
}

export async function recheckVersion(): Promise<void> {
  const hash = isCrawler() ? null : await fetchHash();
  if (hash !== null) adopt(hash);
}

/** Clears the cache and reloads, but never while a bet or a payment awaits its answer. */
export async function refreshPage(): Promise<void> {
  await whenNothingInFlight();
  const deadline = new Promise((resolve) => setTimeout(resolve, CLEAR_DEADLINE_MS));
  // It fails on plain HTTP, which has no cache storage.
  if (!(await Promise.race([Promise.allSettled([clearCaches()]), deadline])))
    console.warn('Cache clear request timed out.');

  await whenNothingInFlight();
  location.reload();
}

/** Null without a usable answer in time. */
export async function fetchHash(): Promise<string | null> {
  const signal = AbortSignal.timeout(HASH_DEADLINE_MS);

  try {
    const { data } = (await (await fetch(VERSION_PATH, { cache: 'no-store', signal })).json()) as {
      data?: unknown;
    };
    return typeof data === 'string' && data !== '' ? data : null;
  } catch {
    if (signal.aborted) console.warn('Cache request timed out.');
    return null;
  }
}

/** The page's own hash decides, since another tab may have saved the new one already. */
function adopt(hash: string): void {
  save({ ...readSaved(), hash });
  latestHash = hash;
  if (isOutdated()) promptStore.set('refresh');
}

async function clearCaches(): Promise<void> {
  for (const name of await caches.keys()) await caches.delete(name);
}

function readSaved(): Saved | null {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_KEY) ?? 'null') as Saved | null;
  } catch {
    return null;
  }
}

function save(saved: Saved): boolean {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(saved));
  } catch {
    // The answer below says so.
  }
  return readSaved()?.hash === saved.hash;
}
