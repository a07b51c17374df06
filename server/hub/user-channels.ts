import type { UserEvent } from '#contract/hub.ts';
import type { Session } from '#server/auth/sessions.ts';
import type { Clock } from '#server/clock.ts';
import type { UserNotification } from '#server/database/notifications.ts';
import type { Log } from '#server/log.ts';
import type { Outbox } from './outbox.ts';
import { encodeMessage } from './protocol.ts';

/** Anybody may call `Identify`, and bets wait in the same queue for the database. */
export const MAX_LOOK_UPS = 4;

type FindSession = (hubKey: string) => Promise<Session | null>;

/** The key that a connection gave last, and the user whom it turned out to name. */
interface Claim {
  readonly outbox: Outbox;
  readonly hubKey: string;
  userId?: number;
}

/** Which connections belong to which signed-in user. */
export class UserChannels {
  readonly #findSession: FindSession;
  readonly #clock: Pick<Clock, 'now'>;
  readonly #log: Log;
  readonly #claims = new Map<Outbox, Claim>();
  readonly #waiting = new Set<Claim>();
  readonly #failed = new Set<Claim>();
  /** The look-ups under way, each with the sessions that have ended since it began. */
  readonly #lookUps = new Map<Claim, Set<string>>();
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

    const claim = { outbox, hubKey };
    this.#claims.set(outbox, claim);
    this.#waiting.add(claim);
    this.#startLookUps();
  }

  /** A client gives its key once, so a look-up that failed is ours to repeat. */
  retryFailed(): void {
    for (const claim of this.#failed) this.#waiting.add(claim);
    this.#failed.clear();
    this.#startLookUps();
  }

  /** After notifications may have been lost: checks each session again, and has its client fetch everything. */
  rejoinAll(): void {
    for (const { outbox, hubKey } of [...this.#claims.values()]) {
      this.#leave(outbox);
      this.identify(outbox, hubKey);
    }
  }

  notify({ userId, event, endedSession }: UserNotification): void {
    if (endedSession) for (const ended of this.#lookUps.values()) ended.add(endedSession);

    for (const [outbox, session] of this.#members.get(userId) ?? []) {
      const isOver = session.tokenHash === endedSession || session.expiresAt.getTime() <= this.#clock.now();

      if (isOver) this.#dismiss(outbox);
      else if (event) push(outbox, event);
    }
  }

  #startLookUps(): void {
    for (const claim of this.#waiting) {
      if (this.#lookUps.size >= MAX_LOOK_UPS) return;
      this.#waiting.delete(claim);
      void this.#lookUp(claim);
    }
  }

  async #lookUp(claim: Claim): Promise<void> {
    const ended = new Set<string>();
    this.#lookUps.set(claim, ended);

    const session = await this.#findSession(claim.hubKey).catch((error: unknown) => {
      this.#log.error('Cannot look up a session for the hub.', error);
      return 'failed' as const;
    });
    this.#lookUps.delete(claim);
    this.#startLookUps();
    if (this.#claims.get(claim.outbox) !== claim) return;

    if (session === 'failed') this.#failed.add(claim);
    else if (session && !ended.has(session.tokenHash)) this.#join(claim, session);
    else this.#dismiss(claim.outbox);
  }

  #join(claim: Claim, session: Session): void {
    claim.userId = session.user.id;
    const members = this.#members.get(claim.userId) ?? new Map<Outbox, Session>();
    this.#members.set(claim.userId, members.set(claim.outbox, session));

    // Whatever happened before this moment was not pushed.
    push(claim.outbox, { Invalidate: ['balance', 'bets'] });
  }

  #dismiss(outbox: Outbox): void {
    this.#leave(outbox);
    push(outbox, { Invalidate: ['session'] });
  }

  #leave(outbox: Outbox): void {
    const claim = this.#claims.get(outbox);
    if (!claim) return;

    this.#claims.delete(outbox);
    this.#waiting.delete(claim);
    this.#failed.delete(claim);
    if (claim.userId === undefined) return;

    this.#members.get(claim.userId)?.delete(outbox);
    if (this.#members.get(claim.userId)?.size === 0) this.#members.delete(claim.userId);
  }
}

function push(outbox: Outbox, event: UserEvent): void {
  outbox.write(encodeMessage('User', [event]));
}
