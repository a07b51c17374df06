import { Redis } from 'ioredis';
import { errorMessage, UserError } from '#server/user-error.ts';

const RETRY_MS = 250;
/** A connection that owes an answer and says nothing for this long is replaced. */
const SILENCE_MS = 2500;

/** A connection that comes back by itself. Meanwhile its commands fail at once, and none is ever sent twice. */
export async function connectRedis(url: string): Promise<Redis> {
  if (!/^rediss?:\/\/./.test(url) || !URL.canParse(url))
    throw new UserError('REDIS_URL must look like redis://:password@host:6379.');

  const redis = new Redis(url, {
    lazyConnect: true,
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    maxRetriesPerRequest: 0,
    connectTimeout: SILENCE_MS,
    socketTimeout: SILENCE_MS,
    disconnectTimeout: RETRY_MS,
    retryStrategy: () => RETRY_MS,
    // After a failover, the old primary is a replica.
    reconnectOnError: ({ message }) => message.startsWith('READONLY'),
  });
  let cause: unknown;
  redis.on('error', (error) => {
    cause ??= error;
  });

  try {
    await redis.connect();
    await redis.ping();
    return redis;
  } catch (error) {
    redis.disconnect();
    throw new UserError(`Cannot connect to Redis at REDIS_URL: ${errorMessage(cause ?? error)}`);
  }
}
