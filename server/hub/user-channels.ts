import type { UserEvent } from '#contract/hub.ts';
import type { Session } from '#server/auth/sessions.ts';
import type { Clock } from '#server/clock.ts';
import type { UserNotification } from '#server/database/notifications.ts';
import type { Log } from '#server/log.ts';
import type { Outbox } from './outbox.ts';
import { encodeMessage } from './protocol.ts';

type FindSession = (hubKey: string) => Promise<Session | null>;

/** Which connections belong to which signed-in user. */
export class UserChannels {
  readonly #findSession: FindSession;
  readonly #clock: Pick<Clock, 'now'>;
  readonly #log: Log;
  /** The key that each connection gave last, and the user whom it turned out to name. */
  readonly #claims = new Map<Outbox, { readonly hubKey: string; userId?: number }>();
  readonly #members = new Map<number, Map<Outbox, Session>>();

  constructor(findSession: FindSession, clock: Pick<Clock, 'now'>, log: Log) {
    this.#findSession = findSession;
    this.#clock = clock;
    this.#log = log;
  }

  identify(outbox: Outbox, hubKey: string | null): void {
    if (this.#claims.get(outbox)?.hubKey === hubKey) return;
    this.#leave(outbox);
    if (hubKey === null) return;

    const claim: { hubKey: string; userId?: number } = { hubKey };
    this.#claims.set(outbox, claim);

    this.#findSession(hubKey).then(
      (session) => {
        if (this.#claims.get(outbox) !== claim) return;
        if (!session) return this.#dismiss(outbox);

        claim.userId = session.user.id;
        const members = this.#members.get(claim.userId) ?? new Map<Outbox, Session>();
        this.#members.set(claim.userId, members.set(outbox, session));
        // Whatever happened before this moment was not pushed.
        push(outbox, { Invalidate: ['balance', 'bets'] });
      },
      (error: unknown) => this.#log.error('Cannot look up a session for the hub.', error),
    );
  }

  notify({ userId, event, endedSession }: UserNotification): void {
    for (const [outbox, session] of this.#members.get(userId) ?? []) {
      const isOver = session.tokenHash === endedSession || session.expiresAt.getTime() <= this.#clock.now();

      if (isOver) this.#dismiss(outbox);
      else if (event) push(outbox, event);
    }
  }

  #dismiss(outbox: Outbox): void {
    this.#leave(outbox);
    push(outbox, { Invalidate: ['session'] });
  }

  #leave(outbox: Outbox): void {
    const userId = this.#claims.get(outbox)?.userId;
    this.#claims.delete(outbox);
    if (userId === undefined) return;

    this.#members.get(userId)?.delete(outbox);
    if (this.#members.get(userId)?.size === 0) this.#members.delete(userId);
  }
}

function push(outbox: Outbox, event: UserEvent): void {
  outbox.write(encodeMessage('User', [event]));
}
