import type { Patch, QueryKey } from '#contract/worker.ts';
import type { Query } from './query.ts';
import type { Subscriptions } from './subscriptions.ts';

interface Watch {
  readonly key: QueryKey;
  readonly query: Query;
  /** Null until the page has been sent an answer. */
  sent: { readonly value: unknown } | null;
}

/** The queries that the page watches. Only those whose topics were touched are answered again. */
export class Watches {
  readonly #queryOf: (key: QueryKey) => Query;
  readonly #subscriptions: Subscriptions;
  readonly #watches = new Map<QueryKey, Watch>();
  readonly #byTopic = new Map<string, Set<Watch>>();
  readonly #touched = new Set<Set<Watch>>();
  readonly #due = new Set<Watch>();

  constructor(queryOf: (key: QueryKey) => Query, subscriptions: Subscriptions) {
    this.#queryOf = queryOf;
    this.#subscriptions = subscriptions;
  }

  add(key: QueryKey): void {
    const watch = this.#watches.get(key) ?? this.#register(key);
    watch.sent = null;
    this.#due.add(watch);
  }

  remove(key: QueryKey): void {
    const watch = this.#watches.get(key);
    if (!watch) return;

    this.#watches.delete(key);
    this.#due.delete(watch);
    watch.query.stop?.();
    for (const channel of watch.query.channels ?? []) this.#subscriptions.release(channel);
    for (const topic of watch.query.topics) {
      const watchers = this.#byTopic.get(topic);
      watchers?.delete(watch);
      if (watchers?.size === 0) this.#byTopic.delete(topic);
    }
  }

  /** Whether anybody watches the topic. This runs for every message, so it only makes a note. */
  touch(topic: string): boolean {
    const watchers = this.#byTopic.get(topic);
    if (watchers) this.#touched.add(watchers);

    return watchers !== undefined;
  }

  touchAll(): void {
    for (const watchers of this.#byTopic.values()) this.#touched.add(watchers);
  }

  forgetSent(): void {
    for (const key of this.#watches.keys()) this.add(key);
  }

  /** The answers that differ from those last taken. */
  takeChanges(): Patch['values'] {
    for (const watchers of this.#touched) for (const watch of watchers) this.#due.add(watch);
    this.#touched.clear();

    const values: [QueryKey, unknown][] = [];
    for (const watch of this.#due) {
      const value = watch.query.answer();
      if (watch.sent && (watch.query.isSame ?? hasSameJson)(watch.sent.value, value)) continue;

      watch.sent = { value };
      values.push([watch.key, value]);
    }
    this.#due.clear();

    return values;
  }

  #register(key: QueryKey): Watch {
    const watch: Watch = { key, query: this.#queryOf(key), sent: null };
    this.#watches.set(key, watch);

    for (const channel of watch.query.channels ?? []) this.#subscriptions.hold(channel);
    for (const topic of watch.query.topics) {
      this.#byTopic.set(topic, (this.#byTopic.get(topic) ?? new Set()).add(watch));
    }
    return watch;
  }
}

function hasSameJson(before: unknown, after: unknown): boolean {
  return before === after || JSON.stringify(before) === JSON.stringify(after);
}
