import type { Clock } from './clock.ts';
import type { Log } from './log.ts';
import { errorMessage } from './user-error.ts';

const REPEAT_AFTER_MS = 10_000;

/** Something that this node depends on is away. It is no bug: a request gets a 503, with this message. */
export class Outage extends Error {}

export function databaseOutage(cause?: unknown): Outage {
  return new Outage('The database cannot be reached. Try again in a moment.', { cause });
}

/** An outage fails every request and every loop at once, so it gets one warning in ten seconds, without a stack. */
export function calmAboutOutages<Full extends Log>(log: Full, clock: Pick<Clock, 'now'>): Full {
  let warnAtMs = 0;

  function error(...[message, cause, ...more]: Parameters<Log['error']>): void {
    if (!(cause instanceof Outage)) {
      log.error(message, cause, ...more);
    } else if (clock.now() >= warnAtMs) {
      warnAtMs = clock.now() + REPEAT_AFTER_MS;
      log.warn(`${message} (${errorMessage(cause.cause ?? cause)})`);
    }
  }

  return { ...log, error };
}
