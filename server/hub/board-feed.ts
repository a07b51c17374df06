import { encodeMessage } from './protocol.ts';

interface Follower {
  noteBoard(name: string): void;
}

/** Each board's latest state, encoded once, and who follows it. */
export class BoardFeed {
  readonly #latest = new Map<string, string>();
  readonly #followers = new Map<string, Set<Follower>>();
  readonly #listeners = new Map<string, () => void>();

  show(name: string, state: unknown): void {
    this.#latest.set(name, encodeMessage('Board', [name, state]));
    for (const follower of this.#followers.get(name) ?? []) follower.noteBoard(name);
  }

  latest(name: string): string {
    return this.#latest.get(name) ?? '';
  }

  isFollowed(name: string): boolean {
    return this.#followers.has(name);
  }

  onFollow(name: string, listener: () => void): void {
    this.#listeners.set(name, listener);
  }

  join(name: string, follower: Follower): void {
    const isFirst = !this.isFollowed(name);
    this.#followers.set(name, (this.#followers.get(name) ?? new Set()).add(follower));
    follower.noteBoard(name);
    if (isFirst) this.#listeners.get(name)?.();
  }

  leave(name: string, follower: Follower): void {
    const followers = this.#followers.get(name);
    followers?.delete(follower);
    if (followers?.size === 0) this.#followers.delete(name);
  }
}
