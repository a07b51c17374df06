import type { OutboxMail } from '#contract/routes/access.ts';
import type { Clock } from '#server/clock.ts';
import type { Client } from '#server/http/handlers.ts';
import type { Mail, Mailer } from './mailer.ts';

const MAX_MAILS = 50;
const LOOPBACK_ADDRESS = /^(::1|(::ffff:)?127(\.\d+){3})$/;
const LOOPBACK_HOST = /^(localhost|127(\.\d+){3}|\[::1\])(:\d+)?$/i;
const PROXY_HEADERS = ['forwarded', 'x-forwarded-for', 'x-real-ip', 'via'];

/** The demo's stand-in for SMTP. It is in memory, because its links must not reach the database. */
export class Outbox implements Mailer {
  readonly #clock: Pick<Clock, 'now'>;
  #mails: readonly OutboxMail[] = [];

  constructor(clock: Pick<Clock, 'now'>) {
    this.#clock = clock;
  }

  async send({ to, subject, text }: Mail): Promise<void> {
    const Id = (this.#mails[0]?.Id ?? 0) + 1;
    const SentAt = new Date(this.#clock.now()).toISOString();

    this.#mails = [{ Id, To: to, Subject: subject, Text: text, SentAt }, ...this.#mails].slice(0, MAX_MAILS);
  }

  /** Null for anybody but the operator at the server's own machine: whoever reads the outbox can take any account. */
  readFor({ address, headers }: Client): readonly OutboxMail[] | null {
    const isLocal = LOOPBACK_ADDRESS.test(address) && LOOPBACK_HOST.test(headers.host ?? '');

    return isLocal && !PROXY_HEADERS.some((name) => name in headers) ? this.#mails : null;
  }
}
