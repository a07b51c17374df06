import type { Queries, QueryKey, QueryName } from '#contract/worker.ts';
import { queryKey } from '#contract/worker.ts';
import { fakeClock } from '#tests/support/fake-clock.ts';
import { Engine } from '#worker/engine.ts';
import { Backend } from './backend.ts';
import { Pipe } from './pipe.ts';
import { START_MS } from './updates.ts';

export const TICK_MS = 250;
export const TICKS_PER_SECOND = 1000 / TICK_MS;

/** A worker's engine, and the page's mirror of its patches. */
export class Tab {
  readonly engine: Engine;
  readonly mirror = new Map<QueryKey, unknown>();
  readonly watched = new Set<QueryKey>();
  pipe: Pipe | null = null;
  /** How often the engine has asked for a patch at once. */
  urgings = 0;

  /** The device's clock is an hour slow. */
  constructor(now: () => number) {
    this.engine = new Engine(
      { monotonicMs: () => now() - START_MS, wallMs: () => now() - 3_600_000 },
      () => void this.urgings++,
    );
  }

  watch(added: readonly QueryKey[], removed: readonly QueryKey[] = []): void {
    for (const key of removed) {
      this.watched.delete(key);
      this.mirror.delete(key);
    }
    for (const key of added) this.watched.add(key);
    this.engine.watch(added, removed);
  }

  setHidden(isHidden: boolean): void {
    this.engine.replica.subscriptions.setHidden(isHidden);
    this.engine.replica.subscriptions.flush();
  }

  patch(): void {
    for (const [key, value] of structuredClone(this.engine.takePatch().values)) this.mirror.set(key, value);
  }

  /** What the page shows now. The query stays watched. */
  read<Name extends QueryName>(
    name: Name,
    ...parameters: Parameters<Queries[Name]>
  ): ReturnType<Queries[Name]> {
    const key = queryKey(name, ...parameters);
    if (!this.watched.has(key)) this.watch([key]);
    this.patch();

    return this.mirror.get(key) as ReturnType<Queries[Name]>;
  }
}

/** A backend and its tabs on one virtual clock, which plays the part of their timers. */
export class World {
  readonly clock = fakeClock(START_MS);
  readonly tabs: Tab[] = [];
  readonly happenings: Map<string, number>;
  backend = new Backend(this.clock);
  /** The leader says nothing for this many ticks. */
  silentTicks = 0;
  afterTick = (): void => {};
  #ticks = 0;

  constructor(happenings = new Map<string, number>()) {
    this.happenings = happenings;
  }

  note = (happening: string): void => {
    this.happenings.set(happening, (this.happenings.get(happening) ?? 0) + 1);
  };

  /** It connects at the next tick. */
  openTab(): Tab {
    const tab = new Tab(this.clock.now);
    this.tabs.push(tab);

    return tab;
  }

  /** Another database behind the same address. */
  replaceBackend(epoch: number): void {
    for (const { pipe } of this.tabs) pipe?.close();
    this.backend = new Backend(this.clock, epoch);
  }

  run(ticks: number): void {
    for (let tick = 0; tick < ticks; tick += 1) this.#tick();
  }

  #tick(): void {
    const { hub } = this.backend;
    const isSecond = ++this.#ticks % TICKS_PER_SECOND === 0;
    this.clock.advance(TICK_MS);

    if (this.silentTicks > 0) this.silentTicks -= 1;
    else this.backend.publish();
    if (isSecond) hub.beat();
    hub.flush();

    for (const tab of this.tabs) {
      if (tab.pipe?.isClosed !== false) tab.pipe = new Pipe(hub, tab.engine, this.note);
      tab.pipe.tick();
      if (isSecond) tab.engine.replica.subscriptions.sweep();
      tab.patch();
    }
    this.afterTick();
  }
}
