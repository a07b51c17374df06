import { setTimeout as sleep } from 'node:timers/promises';
import type { DevTools } from './devtools.ts';

export interface Screen {
  readonly width: number;
  readonly height: number;
}

export const DESKTOP: Screen = { width: 1440, height: 900 };
export const TABLET: Screen = { width: 900, height: 1200 };
export const PHONE: Screen = { width: 390, height: 844 };

const POLL_MS = 100;

interface Target {
  readonly targetId: string;
  readonly type: string;
}

interface Evaluated {
  readonly result: { readonly value: unknown };
  readonly exceptionDetails?: {
    readonly text: string;
    readonly exception?: { readonly description?: string };
  };
}

/** A function that is sent to the page as text, so it can use nothing from around it. */
type Probe<Given extends unknown[], Result> = (...given: Given) => Result;

const callOf = (probe: Probe<never, unknown>, given: unknown[]): string =>
  `(${probe})(...${JSON.stringify(given)})`;

export class Tab {
  readonly devTools: DevTools;
  readonly #session: string;

  private constructor(devTools: DevTools, session: string) {
    this.devTools = devTools;
    this.#session = session;
  }

  static async open(devTools: DevTools, screen: Screen): Promise<Tab> {
    const { targetId } = await devTools.call<Target>('Target.createTarget', { url: 'about:blank' });
    const tab = new Tab(devTools, await devTools.attach(targetId));
    await tab.call('Page.enable');
    await tab.call('Performance.enable');
    await tab.call('Emulation.setDeviceMetricsOverride', { ...screen, deviceScaleFactor: 1, mobile: false });

    return tab;
  }

  call<Result = unknown>(method: string, params?: object): Promise<Result> {
    return this.devTools.call<Result>(method, params, this.#session);
  }

  async go(url: string): Promise<void> {
    const { errorText } = await this.call<{ errorText?: string }>('Page.navigate', { url });
    if (errorText) throw new Error(`Cannot open ${url}: ${errorText}`);
  }

  async beforeEachPage<Given extends unknown[]>(probe: Probe<Given, void>, ...given: Given): Promise<void> {
    await this.call('Page.addScriptToEvaluateOnNewDocument', { source: callOf(probe, given) });
  }

  async run<Given extends unknown[], Result>(
    probe: Probe<Given, Result>,
    ...given: Given
  ): Promise<Awaited<Result>> {
    const options = { expression: callOf(probe, given), awaitPromise: true, returnByValue: true };
    const { result, exceptionDetails: fault } = await this.call<Evaluated>('Runtime.evaluate', options);
    if (fault) throw new Error(fault.exception?.description ?? fault.text);

    return result.value as Awaited<Result>;
  }

  async until(what: string, probe: Probe<[], unknown>, limitMs = 60_000): Promise<void> {
    const deadlineMs = Date.now() + limitMs;

    while (!(await this.run(probe))) {
      if (Date.now() > deadlineMs) throw new Error(`Waited ${limitMs / 1000} s for ${what}.`);
      await sleep(POLL_MS);
    }
  }

  async tap(x: number, y: number): Promise<void> {
    const press = { x, y, button: 'left', clickCount: 1 };
    await Promise.all(
      ['mousePressed', 'mouseReleased'].map((type) =>
        this.call('Input.dispatchMouseEvent', { type, ...press }),
      ),
    );
  }

  /** It slows the main thread alone, and no worker. */
  async throttle(rate: number): Promise<void> {
    await this.call('Emulation.setCPUThrottlingRate', { rate });
  }

  /** CPU time so far, of the page's main thread and of all the browser's processes. */
  async cpuSeconds(): Promise<{ mainThread: number; browser: number }> {
    const [{ metrics }, { processInfo }] = await Promise.all([
      this.call<{ metrics: { name: string; value: number }[] }>('Performance.getMetrics'),
      this.devTools.call<{ processInfo: { cpuTime: number }[] }>('SystemInfo.getProcessInfo'),
    ]);

    return {
      mainThread: metrics.find(({ name }) => name === 'ThreadTime')?.value ?? Number.NaN,
      browser: processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0),
    };
  }

  /** Scripts' objects, the DOM and buffers, in the page and its workers together. */
  async heapMegabytes(when: 'as-it-is' | 'collected', workerCount = 1): Promise<number> {
    let bytes = await this.#heapBytes(this.#session, when);

    // A worker answers nobody until its page has been told to report it.
    await this.call('Target.setAutoAttach', {
      autoAttach: true,
      flatten: true,
      waitForDebuggerOnStart: false,
    });
    const { targetInfos } = await this.devTools.call<{ targetInfos: Target[] }>('Target.getTargets');
    const workers = targetInfos.filter(({ type }) => type === 'worker');
    if (workers.length !== workerCount)
      throw new Error(`Found ${workers.length} workers, not ${workerCount}.`);

    for (const { targetId } of workers) {
      const sessionId = await this.devTools.attach(targetId);
      bytes += await this.#heapBytes(sessionId, when);
      await this.devTools.call('Target.detachFromTarget', { sessionId });
    }
    await this.call('Target.setAutoAttach', { autoAttach: false, waitForDebuggerOnStart: false });
    return bytes / 1e6;
  }

  async #heapBytes(session: string, when: 'as-it-is' | 'collected'): Promise<number> {
    if (when === 'collected') await this.devTools.call('HeapProfiler.collectGarbage', {}, session);
    const heap = await this.devTools.call<Record<string, number>>('Runtime.getHeapUsage', {}, session);

    return (heap.usedSize ?? Number.NaN) + (heap.embedderHeapUsedSize ?? 0) + (heap.backingStorageSize ?? 0);
  }
}
