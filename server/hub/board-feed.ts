import { encodeMessage } from './protocol.ts';

interface Follower {
  noteBoard(name: string): void;
}

/** Each board's latest state, encoded once, and who follows it. */
export class BoardFeed {
  readonly #latest = new Map<string, string>();
  readonly #followers = new Map<string, Set<Follower>>();

  show(name: string, state: unknown): void {
    this.#latest.set(name, encodeMessage('Board', [name, state]));
    for (const follower of this.#followers.get(name) ?? []) follower.noteBoard(name);
  }

  latest(name: string): string {
    return this.#latest.get(name) ?? '';
  }

  join(name: string, follower: Follower): void {
    this.#followers.set(name, (this.#followers.get(name) ?? new Set()).add(follower));
    follower.noteBoard(name);
  }

  leave(name: string, follower: Follower): void {
    const followers = this.#followers.get(name);
    followers?.delete(follower);
    if (followers?.size === 0) this.#followers.delete(name);
  }
}
