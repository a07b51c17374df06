// A script in the page's head starts the worker, which then connects and restores while the page's own code loads.

declare global {
  interface Window {
    earlyWorker?: Worker | undefined;
  }
}

export function workerScriptUrl(): string {
  return (document.getElementById('feed-worker') as HTMLMetaElement).content;
}

/** A worker whose name is a hub's address connects to it unasked. */
export function startEarlyWorker(hubUrl: string): void {
  window.earlyWorker = new Worker(workerScriptUrl(), { type: 'module', name: hubUrl });
  window.earlyWorker.onerror = () => takeEarlyWorker()?.terminate();
}

/** Only the first caller gets it. */
export function takeEarlyWorker(): Worker | undefined {
  const worker = window.earlyWorker;
  window.earlyWorker = undefined;

  return worker;
}
