import { randomBytes } from 'node:crypto';
import type { Clock } from '#server/clock.ts';
import type { Connection } from './connection.ts';
import { MAX_UNUSED_TOKENS, UNUSED_TOKEN_LIFETIME_MS } from './limits.ts';
import type { LongPolling } from './long-polling.ts';

/** What a token has opened. */
export type Link =
  | { readonly transport: 'WebSockets' | 'ServerSentEvents'; readonly connection: Connection }
  | { readonly transport: 'LongPolling'; readonly connection: Connection; readonly polling: LongPolling };

/** The secrets that negotiation hands out. Each opens one connection, and names it until it ends. */
export class Tokens {
  readonly #clock: Pick<Clock, 'now'>;
  /** Oldest first. */
  readonly #expiriesMs = new Map<string, number>();
  readonly #links = new Map<string, Link>();

  constructor(clock: Pick<Clock, 'now'>) {
    this.#clock = clock;
  }

  /** The oldest unused tokens give way, so that those who never connect cannot keep others out. */
  issue(): string {
    for (const oldest of this.#expiriesMs.keys()) {
      if (this.#expiriesMs.size < MAX_UNUSED_TOKENS && this.isUnused(oldest)) break;
      this.#expiriesMs.delete(oldest);
    }

    const token = randomId();
    this.#expiriesMs.set(token, this.#clock.now() + UNUSED_TOKEN_LIFETIME_MS);
    return token;
  }

  isUnused(token: string): boolean {
    return this.#clock.now() < (this.#expiriesMs.get(token) ?? Number.NEGATIVE_INFINITY);
  }

  linkOf(token: string): Link | undefined {
    return this.#links.get(token);
  }

  use(token: string, link: Link): void {
    this.#expiriesMs.delete(token);
    this.#links.set(token, link);
  }

  end(token: string): void {
    this.#links.delete(token);
  }
}

export function randomId(): string {
  return randomBytes(16).toString('base64url');
}
