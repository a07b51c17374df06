import { isShellFile, type KeepShell, SERVICE_WORKER_PATH } from '#contract/shell-cache.ts';
import { workerScriptUrl } from './feed/head-start.ts';
import { isCrawler, ownHash } from './version.ts';

/** Has the service worker keep each file of the shell that this visit loads, those from before it ran too. */
export async function keepShell(): Promise<void> {
  // Plain HTTP has no service workers, and some privacy settings refuse them. The site works without.
  const worker = isCrawler() ? null : await register().catch(() => null);
  if (!worker) return;

  const fileUrls = new Set([new URL(workerScriptUrl(), location.href).href]);
  const pageUrl = `/${location.pathname.split('/')[1]}`;

  new PerformanceObserver((list) => {
    const countBefore = fileUrls.size;
    for (const { name } of list.getEntries()) if (isShellFile(new URL(name).pathname)) fileUrls.add(name);

    const message: KeepShell = { version: ownHash, pageUrl, fileUrls: [...fileUrls] };
    if (fileUrls.size > countBefore) worker.active?.postMessage(message);
  }).observe({ type: 'resource', buffered: true });
}

async function register(): Promise<ServiceWorkerRegistration> {
  await navigator.serviceWorker.register(SERVICE_WORKER_PATH);

  return navigator.serviceWorker.ready;
}
