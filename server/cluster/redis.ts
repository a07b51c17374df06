import { Redis } from 'ioredis';
import { errorMessage, UserError } from '#server/user-error.ts';

const RETRY_MS = 250;
const CONNECT_TIMEOUT_MS = 10_000;
const PING_EVERY_MS = 500;
/** Counted in ticks, which do not pass while it is this process that stands still. */
const SILENT_TICKS = 5;

/** A connection that comes back by itself. Meanwhile its commands fail at once, and none is ever sent twice. */
export async function connectRedis(url: string): Promise<Redis> {
  if (!/^rediss?:\/\/./.test(url) || !URL.canParse(url))
    throw new UserError('REDIS_URL must look like redis://:password@host:6379.');

  const redis = new Redis(url, {
    lazyConnect: true,
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    maxRetriesPerRequest: 0,
    connectTimeout: CONNECT_TIMEOUT_MS,
    disconnectTimeout: RETRY_MS,
    retryStrategy: () => RETRY_MS,
    // After a failover, the old primary is a replica.
    reconnectOnError: ({ message }) => message.startsWith('READONLY'),
  });
  redis.on('connect', () => dropWhenSilent(redis));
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

/** A frozen or vanished Redis closes nothing, and would leave every command waiting. */
function dropWhenSilent(redis: Redis): void {
  const { stream } = redis;
  let bytesRead = 0;
  let silentTicks = 0;

  const timer = setInterval(() => {
    silentTicks = stream.bytesRead === bytesRead ? silentTicks + 1 : 0;
    bytesRead = stream.bytesRead;

    if (silentTicks >= SILENT_TICKS) stream.destroy(new Error('it does not answer'));
    else if (silentTicks === 1) redis.ping().catch(() => {});
  }, PING_EVERY_MS);
  stream.once('close', () => clearInterval(timer));
}
