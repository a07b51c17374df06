import type { Remote } from 'comlink';
import { WorkerLink } from '#client/feed/worker-link.ts';
import type { Patch, WorkerApi } from '#contract/worker.ts';
import { createWorkerApi } from '#worker/api.ts';
import { Network } from './network.ts';
import { Screen } from './screen.ts';
import { Thread } from './timeline.ts';
import type { World } from './world.ts';

export const HUB_KEY = 'key';

/** The page's real link and mirror, and the real worker, each on a thread of the timeline. */
export class Tab {
  readonly network: Network;
  readonly document = Object.assign(new EventTarget(), { hidden: false, querySelector: () => null });
  readonly page: Thread;
  worker = new Thread();
  screen: Screen | undefined;
  /** What could be bet at the last render. */
  openOffers: readonly string[] = [];
  /** Since when the worker has run without a break. */
  awakeSinceMs = 0;
  readonly #world: World;

  constructor(world: World, network = new Network(world)) {
    this.#world = world;
    this.network = network;
    this.page = new Thread(world.device, this.document);
    this.page.afterTask = () => this.#render();

    world.timeline.after(
      0,
      () => {
        const link = new WorkerLink(() => this.#launch());
        this.screen = new Screen(link.mirror);
        link.start('worker.js');
        link.identify(HUB_KEY);
      },
      this.page,
    );
  }

  /** Whether a player could be looking at it. */
  get isSeen(): boolean {
    return !this.document.hidden && this.page.pauses === 0;
  }

  dispatch(type: string): void {
    if (this.page.isEnded || this.page.pauses > 0) return;

    this.#world.timeline.runOn(this.page, () => {
      this.document.dispatchEvent(new Event(type));
      this.#render();
    });
  }

  setHidden(hidden: boolean): void {
    if (this.page.pauses > 0) return;
    this.document.hidden = hidden;
    this.dispatch('visibilitychange');
  }

  endWorker(): void {
    this.worker.isEnded = true;
    this.network.attempts.length = 0;
    for (const link of this.network.links) link.stop();
  }

  close(): void {
    this.page.isEnded = true;
    this.endWorker();
  }

  #render(): void {
    if (this.screen?.render()) this.openOffers = this.screen.openOffers;
    this.#world.auditor.checkOffers(this);
  }

  #launch() {
    const { timeline, device, disk, note } = this.#world;
    if (this.worker.isEnded) note('worker replaced');
    const worker = new Thread(device);
    this.worker = worker;
    this.awakeSinceMs = timeline.nowMs;

    let api: WorkerApi;
    const post = (run: () => void): void => void timeline.after(1, run, worker);
    post(() => {
      api = createWorkerApi(disk.open(worker, this), (...given) => this.network.build(worker, ...given));
    });

    const toPage = (onPatch: (patch: Patch) => void) => (patch: Patch) =>
      new Promise<void>((resolve) => {
        const take = (): void => {
          onPatch(patch);
          post(resolve);
        };
        timeline.after(1, take, this.page);
      });

    const remote = new Proxy({} as Remote<WorkerApi>, {
      get:
        (_, method: keyof WorkerApi) =>
        (...given: unknown[]) => {
          const parameters = given.map((one) =>
            typeof one === 'function' ? toPage(one as () => void) : one,
          );
          post(() => Reflect.apply(api[method], api, parameters));
        },
    });
    return { api: remote, terminate: () => this.endWorker() };
  }
}
