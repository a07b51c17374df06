import type { Sessions } from './auth/sessions.ts';
import type { Clock } from './clock.ts';
import type { Database } from './database/database.ts';
import { forgetMatchesBefore } from './leader/store.ts';
import type { Log } from './log.ts';

const INTERVAL_MS = 3_600_000;
const MATCH_RETENTION_MS = 8 * 24 * 3_600_000;

/** Keeps the database from growing while the server runs for ever. Returns the stop. */
export function startHousekeeping(
  database: Database,
  sessions: Sessions,
  clock: Clock,
  log: Log,
): () => Promise<void> {
  const stopping = new AbortController();

  async function run(): Promise<void> {
    for (;;) {
      await clock.sleep(INTERVAL_MS, stopping.signal);
      if (stopping.signal.aborted) return;

      try {
        await sessions.forgetExpired();
        await forgetMatchesBefore(database.sql, new Date(clock.now() - MATCH_RETENTION_MS));
        await database.vacuum();
      } catch (error) {
        log.error('Housekeeping failed.', error);
      }
    }
  }

  const running = run();
  return () => {
    stopping.abort();
    return running;
  };
}
