// The service worker. With a network, every page comes from the server, status and all.

import { isAsset, isShellFile, type KeepShell } from '#contract/shell-cache.ts';
import { findFile, findPage, keep } from './store.ts';

declare const self: ServiceWorkerGlobalScope;

/** A line that is up but carries nothing would otherwise show a blank page for minutes. */
const PATIENCE_MS = 8000;
const GATEWAY_ERRORS = [502, 503, 504];
const NOT_THE_SITE = /^\/(api|hub|games|sandbox)(\/|$)|^\/(healthz|readyz|metrics)$|\.\w+$/i;

let keeping: Promise<unknown> = Promise.resolve();

self.addEventListener('install', () => void self.skipWaiting());

self.addEventListener('activate', (event) => {
  // With the preload, a page does not wait for this worker to start.
  event.waitUntil(Promise.all([self.clients.claim(), self.registration.navigationPreload?.enable()]));
});

self.addEventListener('message', (event) => {
  // What could not be kept now is asked for again by the next message.
  keeping = keeping.then(() => keep(event.data as KeepShell)).catch(() => {});
  event.waitUntil(keeping);
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== 'GET') return;

  if (request.mode === 'navigate') {
    // Left unanswered, a preloaded address would be requested twice.
    const fromServer =
      event.preloadResponse?.then((early?: Response) => early ?? fetch(request)) ?? fetch(request);
    const isSite = request.destination === 'document' && !NOT_THE_SITE.test(pathname);
    event.respondWith(isSite ? orKept(fromServer, findPage) : fromServer);
  } else if (isAsset(pathname)) {
    if (origin === self.location.origin)
      event.respondWith(findFile(request.url).then((kept) => kept ?? fetch(request)));
  } else if (isShellFile(pathname)) {
    event.respondWith(orKept(fetch(request), () => findFile(request.url)));
  }
});

async function orKept(
  fromServer: Promise<Response>,
  find: () => Promise<Response | undefined>,
): Promise<Response> {
  const tooLate = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const response = await Promise.race([fromServer, tooLate]).catch(() => null);
  if (response && !GATEWAY_ERRORS.includes(response.status)) return response;

  return (await find()) ?? fromServer;
}
