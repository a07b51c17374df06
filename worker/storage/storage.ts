import {
  defer,
  exhaustMap,
  filter,
  firstValueFrom,
  from,
  interval,
  retry,
  type Subscription,
  switchMap,
  TimeoutError,
  timeout,
  timer,
} from 'rxjs';
import { parseChannel } from '#contract/channels.ts';
import { emptyUnconfirmed } from '#feed/model.ts';
import type { Engine } from '#worker/engine.ts';
import type { FeedDatabase } from './database.ts';
import { readChannels, readMatches, type StoredChannel } from './read.ts';
import { restoreChannel } from './restore.ts';
import { WriteBehind } from './write-behind.ts';

// A list waits this long for a position to resume from, and is then asked for whole. Other channels never wait.
// The first is about what connecting takes anyway. The second may save megabytes, if the disk has answered by then.
export const LIVE_LIST_WAIT_MS = 400;
export const OTHER_LIST_WAIT_MS = 3000;
const GIVE_UP_AFTER_MS = 30_000;
const WRITE_INTERVAL_MS = 2000;
export const WRITE_RETRY_MS = 30_000;

/** Live matches and prices come first. Never rejects: whatever is wrong with storage, the site runs from memory. */
export async function restoreFrom(database: FeedDatabase, engine: Engine): Promise<void> {
  const { model, subscriptions } = engine.replica;
  let rest: StoredChannel[] = [];
  const releaseLiveLists = (): void =>
    subscriptions.postpone(({ name }) => !deadlines.closed && rest.some((stored) => stored.name === name));

  subscriptions.postpone((channel) => channel.type === 'list');
  const deadlines = timer(OTHER_LIST_WAIT_MS).subscribe(() => subscriptions.postpone(null));
  deadlines.add(timer(LIVE_LIST_WAIT_MS).subscribe(releaseLiveLists));

  try {
    const all = await inTime(readChannels(database));
    const first = all.filter(isUrgent);
    rest = all.filter((stored) => !isUrgent(stored));

    await restoreSome(database, engine, first, all);
    releaseLiveLists();
    await restoreSome(database, engine, rest, all);
  } catch (error) {
    console.warn('Stored prices could not be read; starting without them.', error);
    emptyUnconfirmed(model);
    if (!(error instanceof TimeoutError)) void wipe(database);
    engine.backlog.noteAll(model);
    show(engine);
  }

  deadlines.unsubscribe();
  subscriptions.postpone(null);
}

export function keepStored(database: FeedDatabase, engine: Engine, isHidden: () => boolean): Subscription {
  const { backlog, replica } = engine;

  async function startWriter(): Promise<WriteBehind> {
    const writer = new WriteBehind(database, replica.model, backlog);
    await inTime(writer.noteLeftovers());

    return writer;
  }

  return defer(startWriter)
    .pipe(
      switchMap((writer) =>
        interval(WRITE_INTERVAL_MS).pipe(
          filter(() => !isHidden()),
          exhaustMap(() => inTime(writer.write())),
        ),
      ),
      retry({
        async delay(error: unknown, failures) {
          if (failures === 1) console.warn('Prices cannot be stored; carrying on from memory.', error);
          backlog.switchOff();
          await firstValueFrom(timer(WRITE_RETRY_MS));
          backlog.noteAll(replica.model);
        },
      }),
    )
    .subscribe();
}

function isUrgent({ name }: StoredChannel): boolean {
  const address = parseChannel(name);

  return address?.type !== 'list' || address.kind === 'live';
}

async function restoreSome(
  database: FeedDatabase,
  engine: Engine,
  wanted: readonly StoredChannel[],
  all: readonly StoredChannel[],
): Promise<void> {
  const matches = await inTime(readMatches(database, wanted, all));
  const pause = (): Promise<0> => firstValueFrom(timer(0));

  for (const stored of wanted) {
    for (const _slice of restoreChannel(engine.replica.model, engine.backlog, stored, matches)) await pause();
    if (!isUrgent(stored)) await pause();
  }
  show(engine);
}

function show(engine: Engine): void {
  engine.replica.adoptRestored();
  engine.reviewAll();
}

/** Tables that cannot even be cleared are of another shape, or beyond repair. */
async function wipe(database: FeedDatabase): Promise<void> {
  await Promise.all(database.tables.map((table) => table.clear()))
    .catch(() => database.delete({ disableAutoOpen: false }))
    .catch(() => {});
}

function inTime<Result>(request: Promise<Result>): Promise<Result> {
  return firstValueFrom(from(request).pipe(timeout(GIVE_UP_AFTER_MS)));
}
