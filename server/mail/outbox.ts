import type { OutboxMail } from '#contract/routes/access.ts';
import type { Clock } from '#server/clock.ts';
import type { Client } from '#server/http/handlers.ts';
import type { Mail, Mailer } from './mailer.ts';

export const MAX_MAILS = 50;
const LOOPBACK_ADDRESS = /^(::1|(::ffff:)?127(\.\d+){3})$/;
const LOOPBACK_HOST = /^(localhost|127(\.\d+){3}|\[::1\])(:\d+)?$/i;
const PROXY_HEADERS = ['forwarded', 'x-forwarded-for', 'x-real-ip', 'via'];

/** Keeps the latest mails, newest first. Never the database, which their links must not reach. */
export interface MailShelf {
  add(mail: Omit<OutboxMail, 'Id'>): Promise<void>;
  list(): Promise<readonly OutboxMail[]>;
}

function createMemoryShelf(): MailShelf {
  let mails: readonly OutboxMail[] = [];

  return {
    async add(mail) {
      mails = [{ Id: (mails[0]?.Id ?? 0) + 1, ...mail }, ...mails].slice(0, MAX_MAILS);
    },
    list: async () => mails,
  };
}

/** The demo's stand-in for SMTP. */
export class Outbox implements Mailer {
  readonly #clock: Pick<Clock, 'now'>;
  readonly #shelf: MailShelf;

  constructor(clock: Pick<Clock, 'now'>, shelf = createMemoryShelf()) {
    this.#clock = clock;
    this.#shelf = shelf;
  }

  send({ to, subject, text }: Mail): Promise<void> {
    const SentAt = new Date(this.#clock.now()).toISOString();

    return this.#shelf.add({ To: to, Subject: subject, Text: text, SentAt });
  }

  /** Null for anybody but the operator at the server's own machine: whoever reads the outbox can take any account. */
  async readFor({ address, headers }: Client): Promise<readonly OutboxMail[] | null> {
    const isLocal = LOOPBACK_ADDRESS.test(address) && LOOPBACK_HOST.test(headers.host ?? '');

    return isLocal && !PROXY_HEADERS.some((name) => name in headers) ? this.#shelf.list() : null;
  }
}
