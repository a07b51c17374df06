import { parseChannel } from '#contract/channels.ts';
import type { ChannelMessage } from '#feed/message.ts';
import type { ChannelRow, FeedDatabase, MatchRow } from './database.ts';

/** Decoding holds up the worker, so no read is much longer than this. */
const MAX_ROWS_PER_READ = 2000;
/** A request costs about as much as decoding this many rows. */
const MAX_ROWS_TO_READ_OVER = 8;

export interface StoredChannel {
  readonly name: string;
  readonly row?: ChannelRow;
  readonly log: ChannelMessage[];
}

/** Everything but the matches. Throws if a name is damaged. */
export async function readChannels(database: FeedDatabase): Promise<StoredChannel[]> {
  const [rows, log] = await database.transaction('r', [database.channels, database.log], () =>
    Promise.all([database.channels.toArray(), database.log.toArray()]),
  );
  const channels = new Map(
    rows.map((row): [string, StoredChannel] => [row.name, { name: row.name, row, log: [] }]),
  );

  for (const message of log.flatMap(({ messages }) => messages)) {
    const [name] = message[1];
    const channel = channels.get(name) ?? { name, log: [] };
    channels.set(name, channel);
    channel.log.push(message);
  }

  for (const name of channels.keys()) if (!parseChannel(name)) throw new Error('A stored name is damaged.');
  return [...channels.values()];
}

/** The rows of the `wanted` lists' matches, and perhaps a few more. */
export async function readMatches(
  database: FeedDatabase,
  wanted: readonly StoredChannel[],
  all: readonly StoredChannel[],
): Promise<Map<number, MatchRow>> {
  const rows = new Map<number, MatchRow>();

  for (const ranges of readsFor(membersOf(wanted), membersOf(all))) {
    for (const row of await readRanges(database, ranges)) if (row) rows.set(row.id, row);
  }
  return rows;
}

/** A lone row comes several times faster by its key than as a range. */
async function readRanges(
  database: FeedDatabase,
  ranges: readonly Range[],
): Promise<(MatchRow | undefined)[]> {
  const { matches } = database;
  const loneIds = ranges.filter(({ first, last }) => first === last).map(({ first }) => first);
  const runs = ranges.filter(({ first, last }) => first !== last);

  const found = await database.transaction('r', [matches], () =>
    Promise.all([
      matches.bulkGet(loneIds),
      ...runs.map(({ first, last }) => matches.where('id').between(first, last, true, true).toArray()),
    ]),
  );
  return found.flat();
}

function membersOf(channels: readonly StoredChannel[]): Set<number> {
  return new Set(channels.flatMap(({ row }) => row?.members?.map(([id]) => id) ?? []));
}

interface Range {
  readonly first: number;
  last: number;
}

/** Ids say nothing of a match's list, but the lists say which ids there are, and so where the wanted ones run on. */
function readsFor(wanted: ReadonlySet<number>, all: ReadonlySet<number>): Range[][] {
  const reads: Range[][] = [];
  let rowsInRead = MAX_ROWS_PER_READ;
  let skipped = 0;

  for (const id of Float64Array.from(all).sort()) {
    if (!wanted.has(id)) {
      skipped += 1;
      continue;
    }
    if (rowsInRead >= MAX_ROWS_PER_READ) {
      reads.push([]);
      rowsInRead = 0;
    }

    const ranges = reads.at(-1) as Range[];
    const range = skipped <= MAX_ROWS_TO_READ_OVER ? ranges.at(-1) : undefined;
    if (range) range.last = id;
    else ranges.push({ first: id, last: id });

    rowsInRead += 1 + (range ? skipped : 0);
    skipped = 0;
  }
  return reads;
}
