import {
  catchError,
  defer,
  EMPTY,
  exhaustMap,
  filter,
  firstValueFrom,
  interval,
  type Subscription,
  timeout,
} from 'rxjs';
import { emptyModel } from '#feed/model.ts';
import type { Engine } from '#worker/engine.ts';
import type { FeedDatabase } from './database.ts';
import { readStored, restore } from './restore.ts';
import { WriteBehind } from './write-behind.ts';

/** The first live price must not wait long for a slow disk. */
const RESTORE_DEADLINE_MS = 1000;
const WRITE_INTERVAL_MS = 2000;

/** Never rejects: whatever is wrong with storage, the site runs from memory. */
export async function restoreFrom(database: FeedDatabase, engine: Engine): Promise<void> {
  const { model } = engine.replica;

  try {
    restore(
      model,
      engine.backlog,
      await firstValueFrom(defer(() => readStored(database)).pipe(timeout(RESTORE_DEADLINE_MS))),
    );
  } catch (error) {
    console.warn('Stored prices could not be read; starting without them.', error);
    emptyModel(model);
    void Promise.all(database.tables.map((table) => table.clear())).catch(() => {});
  }

  engine.replica.adoptRestored();
  engine.reviewAll();
}

export function keepStored(database: FeedDatabase, engine: Engine, isHidden: () => boolean): Subscription {
  const writer = new WriteBehind(database, engine.replica.model, engine.backlog);

  return interval(WRITE_INTERVAL_MS)
    .pipe(
      filter(() => !isHidden()),
      exhaustMap(() => writer.write()),
      catchError((error: unknown) => {
        console.warn('Prices cannot be stored; carrying on from memory.', error);
        engine.backlog.switchOff();
        return EMPTY;
      }),
    )
    .subscribe();
}
