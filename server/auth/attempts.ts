import { sql as raw } from 'kysely';
import { succeed } from '#core/outcome.ts';
import type { Sql } from '#server/database/database.ts';
import type { Client } from '#server/http/handlers.ts';
import { type Answer, refuse } from '#server/refusal.ts';
import { digest } from './sessions.ts';

const MINUTE_MS = 60_000;

/** So many attempts in so many minutes from the first. */
const RATES = {
  'sign-in of a name from an address': { count: 10, minutes: 15 },
  // Higher, so that a stranger at one address cannot lock the owner out.
  'sign-in of a name': { count: 50, minutes: 15 },
  'sign-in from an address': { count: 100, minutes: 15 },
  'reset of an email': { count: 3, minutes: 60 },
  'reset from an address': { count: 20, minutes: 60 },
  'link from an address': { count: 20, minutes: 15 },
  'registration from an address': { count: 30, minutes: 60 },
  'accounts made by an agent': { count: 100, minutes: 60 },
  'password of a user': { count: 5, minutes: 15 },
  'bonus code of a user': { count: 10, minutes: 15 },
} as const;

/** Counted by what was typed, whether or not an account has it, so a refusal says nothing of who is registered. */
export type Counter = readonly [rate: keyof typeof RATES, ...subject: (string | number)[]];

/**
 * Counts an attempt before it is made, so that parallel ones cannot pass the limit, and stops at the first
 * counter that is full. The counts are in the database, where every node and a restart see them.
 */
export async function countAttempt(sql: Sql, now: Date, counters: readonly Counter[]): Promise<Answer<null>> {
  for (const counter of counters) {
    const rate = RATES[counter[0]];
    const endsAt = new Date(now.getTime() + rate.minutes * MINUTE_MS);
    const { count, ends_at } = await sql
      .insertInto('attempts')
      .values({ key_hash: keyOf(counter), count: 1, ends_at: endsAt })
      .onConflict((conflict) =>
        conflict.column('key_hash').doUpdateSet({
          count: raw`case when attempts.ends_at > ${now} then attempts.count + 1 else 1 end`,
          ends_at: raw`case when attempts.ends_at > ${now} then attempts.ends_at else excluded.ends_at end`,
        }),
      )
      .returning(['count', 'ends_at'])
      .executeTakeFirstOrThrow();

    if (count > rate.count) {
      const Limit = String(Math.ceil((ends_at.getTime() - now.getTime()) / MINUTE_MS));
      return refuse('TooManyAttempts', `Too many attempts. Try again in ${Limit} min.`, { Limit });
    }
  }
  return succeed(null);
}

/** Takes back one attempt, which turned out to be the owner's. */
export async function forgiveAttempt(sql: Sql, counters: readonly Counter[]): Promise<void> {
  for (const counter of counters) {
    await sql
      .updateTable('attempts')
      .set({ count: raw`greatest(count - 1, 0)` })
      .where('key_hash', '=', keyOf(counter))
      .execute();
  }
}

/** An IPv6 subscriber has a whole /64 of addresses, which count as one. */
export function networkOf(client: Pick<Client, 'address'>): string {
  // Some proxies forward the port too, which differs for each connection.
  const address = client.address.replace(/^([\d.]+):\d+$|^\[(.+)\](?::\d+)?$/, '$1$2');
  if (!address.includes(':') || address.includes('.')) return address.replace(/^::ffff:/, '');

  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const zeros = Array<string>(Math.max(0, 8 - head.length - tail.length)).fill('0');
  return [...head, ...zeros, ...tail].slice(0, 4).join(':');
}

function keyOf(counter: Counter): string {
  return digest(JSON.stringify(counter));
}
