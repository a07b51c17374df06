import { createRequire } from 'node:module';
import type { UserEvent } from '#contract/hub.ts';
import { HUB_PATH } from '#contract/hub.ts';
import { type QueryKey, queryKey } from '#contract/worker.ts';
import { availabilityOf, isListable } from '#feed/availability.ts';
import type { Channel, HeldOdd } from '#feed/model.ts';
import { buildConnection, stayConnected } from '#worker/connection.ts';
import { Engine } from '#worker/engine.ts';

const PATCH_EVERY_MS = 500;

// SignalR's `ws` inflates ten frames at a time in a whole process, unless its first extension says otherwise. Browsers share no such queue.
const requireAsSignalR = createRequire(createRequire(import.meta.url).resolve('@microsoft/signalr'));
new (requireAsSignalR('ws/lib/permessage-deflate'))({ concurrencyLimit: Number.POSITIVE_INFINITY });

/** The site's own worker, without storage, on whichever node the balancer gives each connection. */
export class Viewer {
  connections = 0;
  readonly #engine = new Engine({ monotonicMs: () => performance.now(), wallMs: Date.now }, () => {});
  readonly #watched = new Map<number, QueryKey>();
  #route = '';
  readonly close: () => void;

  constructor(pickNode: () => string, hubKey: string | null, onUserEvent = (_event: UserEvent): void => {}) {
    const engine = this.#engine;
    const connection = stayConnected({
      hubUrl: '',
      engine,
      build: (_url, transport, protocol) => {
        const node = pickNode();
        if (protocol) this.#route = `${node} by transport ${transport}`;

        return buildConnection(node + HUB_PATH, transport, protocol);
      },
      onConnection: (callHub) => {
        this.connections += Number(callHub !== null);
        callHub?.('Identify', hubKey);
      },
    });
    const timer = setInterval(() => {
      engine.replica.subscriptions.sweep();
      for (const event of engine.takePatch().userEvents) onUserEvent(event);
    }, PATCH_EVERY_MS);

    this.close = () => {
      clearInterval(timer);
      connection.unsubscribe();
    };
  }

  get channels(): Channel[] {
    return [...this.#engine.replica.model.channels.values()];
  }

  /** For a report of those that did not recover. */
  get standing(): string {
    const { isCurrent, model } = this.#engine.replica;
    const { epoch, isSynced } = model.channels.get('directory') ?? {};

    return `${this.#route} ${JSON.stringify({ isCurrent, epoch, isSynced })}`;
  }

  get matchIds(): number[] {
    return [...this.#engine.replica.model.matches.values()].filter(isListable).map(({ ID }) => ID);
  }

  get watchedIds(): number[] {
    return [...this.#watched.keys()];
  }

  /** Whether the page would show prices open, from a feed of this epoch. */
  isLiveAt(epoch: number | undefined): boolean {
    const { isCurrent, model } = this.#engine.replica;
    const directory = model.channels.get('directory');

    return isCurrent && directory?.isSynced === true && directory.epoch === epoch;
  }

  watch(matchIds: readonly number[]): void {
    const before = new Set(this.#watched.values());
    this.#watched.clear();
    for (const id of matchIds) this.#watched.set(id, queryKey('markets', id, 'preview'));

    const added = [...this.#watched.values()].filter((key) => !before.delete(key));
    this.#engine.watch(added, [...before]);
  }

  openOdds(): HeldOdd[] {
    const { model } = this.#engine.replica;

    return [...model.odds.values()].filter((odd) => availabilityOf(model, odd) === 'open');
  }
}

/** What two viewers at the same position of a channel must agree on. */
export function contentOf(channel: Channel): string {
  if (channel.type === 'directory') return JSON.stringify([channel.sources, channel.lists]);
  if (channel.type === 'list') return [...channel.matchIds].sort().join();

  const odds = [...channel.markets.values()].flatMap(({ odds, Status, Lock }) =>
    odds.map(({ ID, Value, Result }) => `${ID} ${Value} ${Result} ${Status} ${Lock}`),
  );
  return `${channel.isSuspended} ${odds.sort()}`;
}
