import { boardChannel } from '#contract/boards.ts';
import type { CallHub } from './subscriptions.ts';

/** The boards that the page watches. A state is whole and has no sequence, so a new connection starts afresh. */
export class Boards {
  readonly #states = new Map<string, unknown>();
  #callHub: CallHub | null = null;

  stateOf(name: string): unknown {
    return this.#states.get(name) ?? null;
  }

  hold(name: string): void {
    this.#states.set(name, null);
    this.#callHub?.('Subscribe', [{ Channel: boardChannel(name) }]);
  }

  release(name: string): void {
    this.#states.delete(name);
    this.#callHub?.('Unsubscribe', [boardChannel(name)]);
  }

  receive(name: string, state: unknown): void {
    if (this.#states.has(name)) this.#states.set(name, state);
  }

  setConnection(callHub: CallHub | null): void {
    this.#callHub = callHub;
    for (const name of this.#states.keys()) this.hold(name);
  }
}
