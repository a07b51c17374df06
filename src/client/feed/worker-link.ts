import { proxy, type Remote, wrap } from 'comlink';
import { backendAddresses } from '#client/backend.ts';
import { STALE_AFTER_MS, type UserEvent } from '#contract/hub.ts';
import { type FeedStatus, type Patch, queryKey, type WorkerApi } from '#contract/worker.ts';
import { Mirror } from './mirror.ts';

const CHECK_INTERVAL_MS = 250;
// Counted in checks, not time: after a frozen tab wakes, its worker deserves the same chance to answer.
const CHECKS_BEFORE_RESTART = 24;
const CHECKS_TO_LOAD = 120;

const STATUS = queryKey('status');

/**
 * Keeps a worker running for the page. Every call is answered by a patch, and one comes each second anyway,
 * so a single deadline covers them all: a quiet worker's prices lock, and then it is replaced.
 */
export class WorkerLink {
  readonly mirror = new Mirror((added, removed) => void this.#api?.watch(added, removed));
  onUserEvent: (event: UserEvent) => void = () => {};
  restarts = 0;
  #worker: Worker | null = null;
  #api: Remote<WorkerApi> | null = null;
  #hubKey: string | null = null;
  #heardAtMs = 0;
  #checksLeft = 0;
  #isLocked = false;

  get api(): Pick<Remote<WorkerApi>, 'diagnostics' | 'exportLog'> | null {
    return this.#api;
  }

  start(scriptUrl: string): void {
    this.#heardAtMs = performance.now();
    this.#spawn(scriptUrl);

    document.addEventListener('visibilitychange', () => {
      this.#lockIfQuiet();
      void this.#api?.setHidden(document.hidden);
    });
    setInterval(() => {
      this.#lockIfQuiet();
      if (--this.#checksLeft <= 0) this.#spawn(scriptUrl);
    }, CHECK_INTERVAL_MS);
  }

  identify(hubKey: string | null): void {
    this.#hubKey = hubKey;
    void this.#api?.identify(hubKey);
  }

  #spawn(scriptUrl: string): void {
    if (this.#worker) this.restarts += 1;
    this.#worker?.terminate();
    const worker = new Worker(scriptUrl, { type: 'module', name: 'feed' });
    const api = wrap<WorkerApi>(worker);
    this.#worker = worker;
    this.#api = api;
    this.#checksLeft = CHECKS_TO_LOAD;

    worker.onerror = () => {
      this.#checksLeft = Math.min(this.#checksLeft, CHECKS_BEFORE_RESTART);
    };
    void api.setHidden(document.hidden);
    void api.identify(this.#hubKey);
    void api.watch(this.mirror.keys, []);
    void api.start(
      backendAddresses().hubUrl,
      proxy((patch: Patch) => {
        if (worker === this.#worker) this.#receive(patch);
      }),
    );
  }

  #receive({ values, userEvents }: Patch): void {
    this.#lockIfQuiet();
    this.#heardAtMs = performance.now();
    this.#checksLeft = CHECKS_BEFORE_RESTART;

    // This patch may have waited out the whole silence, so everything is asked for afresh.
    if (this.#isLocked) void this.#api?.watch(this.mirror.keys, []);
    else this.mirror.apply(values);
    this.#isLocked = false;

    for (const event of userEvents) this.onUserEvent(event);
  }

  #lockIfQuiet(): void {
    if (this.#isLocked || performance.now() - this.#heardAtMs < STALE_AFTER_MS) return;
    this.#isLocked = true;

    const status = this.mirror.read(STATUS) as FeedStatus | undefined;
    if (status) this.mirror.apply([[STATUS, { ...status, state: 'stale' }]]);
    this.mirror.lockPrices();
  }
}
