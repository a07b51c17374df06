import type { Redis } from 'ioredis';
import { systemClock } from '#server/clock.ts';
import { type Counters, createMemoryCounters } from '#server/http/counters.ts';

const HIT = `
  local count = redis.call('INCR', KEYS[1])
  if count == 1 then redis.call('PEXPIRE', KEYS[1], ARGV[1]) end
  return { count, redis.call('PTTL', KEYS[1]) }`;

/** Counts that every node shares. While Redis is away each node counts for itself, so a limit loosens but holds. */
export function createRedisCounters(redis: Redis, prefix: string): Counters {
  const own = createMemoryCounters(systemClock);

  return {
    async hit(key, windowMs) {
      try {
        const reply = await redis.eval(HIT, 1, `${prefix}:count:${key}`, Math.ceil(windowMs));
        const [count, resetInMs] = reply as [number, number];
        return { count, resetInMs };
      } catch {
        return own.hit(key, windowMs);
      }
    },
  };
}
