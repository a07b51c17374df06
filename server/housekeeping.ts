import type { Sessions } from './auth/sessions.ts';
import type { Clock } from './clock.ts';
import type { Database } from './database/database.ts';
import { forgetMatchesBefore } from './leader/pruning.ts';
import type { Log } from './log.ts';
import { RESULTS_KEPT_MS } from './results/period.ts';

const INTERVAL_MS = 3_600_000;
/** Soon, or a server that never runs for a whole hour would never tidy up. */
const FIRST_WAIT_MS = 300_000;

/** Keeps the database from growing while the server runs for ever. Returns the stop. */
export function startHousekeeping(
  database: Database,
  sessions: Sessions,
  clock: Clock,
  log: Log,
): () => Promise<void> {
  const stopping = new AbortController();

  async function run(): Promise<void> {
    for (let waitMs = FIRST_WAIT_MS; ; waitMs = INTERVAL_MS) {
      await clock.sleep(waitMs, stopping.signal);
      if (stopping.signal.aborted) return;

      try {
        await sessions.forgetExpired();
        await forgetMatchesBefore(database.sql, new Date(clock.now() - RESULTS_KEPT_MS));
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
