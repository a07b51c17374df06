import { setImmediate } from 'node:timers/promises';
import { START_MS } from '#tests/support/feed/updates.ts';
import type { Chance } from './chance.ts';

/** What is wrong with a device's clocks. */
export interface Device {
  wallErrorMs: number;
  /** The monotonic clock stood still for this long. */
  sleptMs: number;
}

interface Task {
  atMs: number;
  order: number;
  readonly thread: Thread;
  readonly run: () => void;
  readonly periodMs?: number | undefined;
}

/** A page, a worker or the world outside: timers that stop, wait and end together. */
export class Thread {
  readonly device: Device;
  readonly document: object | undefined;
  /** Pauses may overlap. */
  pauses = 0;
  isEnded = false;
  afterTask = (): void => {};

  constructor(device: Device = { wallErrorMs: 0, sleptMs: 0 }, document?: object) {
    this.device = device;
    this.document = document;
  }
}

/**
 * Virtual time for unchanged product code. It stands in for the global timers and clocks, and runs one task at a
 * time with all its promises, so whatever a task starts belongs to the same thread.
 */
export class Timeline {
  readonly outside = new Thread();
  nowMs = START_MS;
  readonly #tasks = new Set<Task>();
  #current = this.outside;
  #order = 0;

  now = (): number => this.nowMs;

  after(delayMs: number, run: () => void, thread = this.outside, periodMs?: number): Task {
    const task = { atMs: this.nowMs + delayMs, order: this.#order++, thread, run, periodMs };
    this.#tasks.add(task);

    return task;
  }

  every(periodMs: number, run: () => void): void {
    this.after(periodMs, run, this.outside, periodMs);
  }

  /** For an event that comes before any of the thread's waiting tasks. */
  runOn(thread: Thread, run: () => void): void {
    const before = this.#current;
    this.#current = thread;
    run();
    this.#current = before;
  }

  async pass(durationMs: number): Promise<void> {
    const endMs = this.nowMs + durationMs;

    for (let task = this.#next(endMs); task; task = this.#next(endMs)) {
      this.nowMs = Math.max(this.nowMs, task.atMs);
      if (task.periodMs === undefined) this.#tasks.delete(task);
      else Object.assign(task, { atMs: this.nowMs + task.periodMs, order: this.#order++ });

      this.#current = task.thread;
      task.run();
      await setImmediate();
      task.thread.afterTask();
    }
    this.#current = this.outside;
    this.nowMs = endMs;
  }

  /** Returns the function that puts the real globals back. */
  takeOverGlobals(chance: Chance): () => void {
    const wallMs = (): number => this.nowMs + this.#current.device.wallErrorMs;
    const clear = (task: Task): boolean => this.#tasks.delete(task);

    const standIns: [object, string, PropertyDescriptor][] = Object.entries({
      setTimeout: (run: () => void, delayMs = 0) => this.after(delayMs, run, this.#current),
      setInterval: (run: () => void, delayMs = 0) =>
        this.after(delayMs, run, this.#current, Math.max(delayMs, 1)),
      clearTimeout: clear,
      clearInterval: clear,
      performance: { now: () => this.nowMs - START_MS - this.#current.device.sleptMs },
      location: { origin: 'http://127.0.0.1' },
      Date: new Proxy(Date, {
        construct: (Real, given) => (given.length > 0 ? Reflect.construct(Real, given) : new Real(wallMs())),
        get: (Real, key) => (key === 'now' ? wallMs : Reflect.get(Real, key)),
      }),
    }).map(([name, value]) => [globalThis, name, { value }]);
    standIns.push([globalThis, 'document', { get: () => this.#current.document }]);
    standIns.push([Math, 'random', { value: chance.next }], [console, 'warn', { value: () => {} }]);

    const undoings = standIns.map(([holder, name, standIn]) => {
      const real = Object.getOwnPropertyDescriptor(holder, name);
      Object.defineProperty(holder, name, { ...standIn, configurable: true });

      return () => (real ? Object.defineProperty(holder, name, real) : Reflect.deleteProperty(holder, name));
    });
    return () => {
      for (const undo of undoings) undo();
    };
  }

  #next(endMs: number): Task | undefined {
    let first: Task | undefined;

    for (const task of this.#tasks) {
      if (task.thread.isEnded) this.#tasks.delete(task);
      else if (task.thread.pauses > 0 || task.atMs > endMs) continue;
      else if (!first || (task.atMs - first.atMs || task.order - first.order) < 0) first = task;
    }
    return first;
  }
}
