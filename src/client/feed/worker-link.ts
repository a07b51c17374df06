import { proxy, type Remote, wrap } from 'comlink';
import { backendAddresses } from '#client/backend.ts';
import type { UserEvent } from '#contract/hub.ts';
import type { Patch, WorkerApi } from '#contract/worker.ts';
import { takeEarlyWorker } from './head-start.ts';
import { Lease } from './lease.ts';
import { Mirror } from './mirror.ts';

const CHECK_INTERVAL_MS = 250;
// Counted in checks, not time: after a frozen tab wakes, its worker deserves the same chance to answer.
const CHECKS_BEFORE_RESTART = 24;
const CHECKS_TO_LOAD = 120;

/** After a freeze, sleep or a long task, these may come before any timer. */
const WAKING_EVENTS = ['visibilitychange', 'resume', 'click'];

type Launch = (
  scriptUrl: string,
  onError: () => void,
) => { readonly api: Remote<WorkerApi>; terminate(): void };

const launchWorker: Launch = (scriptUrl, onError) => {
  const worker = takeEarlyWorker() ?? new Worker(scriptUrl, { type: 'module' });
  worker.onerror = onError;

  return { api: wrap<WorkerApi>(worker), terminate: () => worker.terminate() };
};

/**
 * Keeps a worker running for the page. Every call is answered by a patch, and one comes each second anyway,
 * so a single deadline covers them all: a quiet worker's prices lock, and then it is replaced.
 */
export class WorkerLink {
  readonly mirror = new Mirror((added, removed) => void this.#api?.watch(added, removed));
  onUserEvent: (event: UserEvent) => void = () => {};
  restarts = 0;
  readonly #launch: Launch;
  readonly #lease = new Lease();
  #worker: ReturnType<Launch> | null = null;
  #api: Remote<WorkerApi> | null = null;
  #hubKey: string | null = null;
  #checksLeft = 0;

  constructor(launch = launchWorker) {
    this.#launch = launch;
  }

  get api(): Pick<Remote<WorkerApi>, 'diagnostics' | 'exportLog'> | null {
    return this.#api;
  }

  start(scriptUrl: string): void {
    this.#spawn(scriptUrl);

    for (const type of WAKING_EVENTS) document.addEventListener(type, () => this.#lockIfQuiet(), true);
    document.addEventListener('visibilitychange', () => void this.#api?.setHidden(document.hidden));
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
    const worker = this.#launch(scriptUrl, () => {
      this.#checksLeft = Math.min(this.#checksLeft, CHECKS_BEFORE_RESTART);
    });
    const { api } = worker;
    this.#worker = worker;
    this.#api = api;
    this.#checksLeft = CHECKS_TO_LOAD;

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

  #receive({ values, userEvents, lease }: Patch): void {
    this.#lease.renew(lease);
    this.#checksLeft = CHECKS_BEFORE_RESTART;

    // The patch may have waited out a freeze, and be too old already.
    const isLocked = this.#lockIfQuiet();
    this.mirror.apply(values);
    if (!isLocked) this.mirror.unlockPrices();

    for (const event of userEvents) this.onUserEvent(event);
  }

  /** It locks at the last check before the lease ends. */
  #lockIfQuiet(): boolean {
    const isOver = this.#lease.remainingMs < CHECK_INTERVAL_MS;
    if (isOver) this.mirror.lockPrices();

    return isOver;
  }
}
