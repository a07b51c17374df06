import type { Redis } from 'ioredis';
import type { OutboxMail } from '#contract/routes/access.ts';
import { MAX_MAILS, type MailShelf } from '#server/mail/outbox.ts';
import { Outage } from '#server/outage.ts';

const KEPT_MS = 24 * 3_600_000;

export function createRedisMailShelf(redis: Redis, prefix: string): MailShelf {
  const key = `${prefix}:mail`;
  const away = (cause: unknown): never => {
    throw new Outage('The outbox cannot be reached. Try again in a moment.', { cause });
  };

  return {
    async add(mail) {
      const Id = await redis.incr(`${key}:id`).catch(away);
      const adding = redis.multi().lpush(key, JSON.stringify({ Id, ...mail }));

      await adding
        .ltrim(key, 0, MAX_MAILS - 1)
        .pexpire(key, KEPT_MS)
        .exec()
        .catch(away);
    },
    async list() {
      return (await redis.lrange(key, 0, -1).catch(away)).map((json) => JSON.parse(json) as OutboxMail);
    },
  };
}
