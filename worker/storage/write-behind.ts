import type { Table } from 'dexie';
import type { Channel, FeedModel } from '#feed/model.ts';
import { snapshotOf } from '#feed/snapshot.ts';
import type { Backlog } from './backlog.ts';
import type { ChannelRow, FeedDatabase, MatchRow, Versioned } from './database.ts';

export const WRITES_PER_CHECKPOINT = 10;
// Copying rows holds up the fold, so a large backlog is worked off in slices.
const MAX_MATCHES_PER_WRITE = 1000;
const MAX_BOOKS_PER_WRITE = 50;

/** Writes the backlog behind the model: mostly a log entry, and now and then a checkpoint of rows that empties the log. */
export class WriteBehind {
  readonly #database: FeedDatabase;
  readonly #model: FeedModel;
  readonly #backlog: Backlog;
  #writesUntilCheckpoint = 0;

  constructor(database: FeedDatabase, model: FeedModel, backlog: Backlog) {
    this.#database = database;
    this.#model = model;
    this.#backlog = backlog;
  }

  /** Rows of what the model does not hold, which nothing else would ever delete. */
  async noteLeftovers(): Promise<void> {
    const { matches, channels } = this.#database;
    const [matchIds, names] = await Promise.all([
      matches.toCollection().primaryKeys(),
      channels.toCollection().primaryKeys(),
    ]);

    for (const id of matchIds) if (!this.#model.listings.has(id)) this.#backlog.noteMatch(id);
    for (const name of names) if (!this.#model.channels.has(name)) this.#backlog.noteChannel(name);
  }

  async write(): Promise<void> {
    if (this.#writesUntilCheckpoint === 0 || this.#backlog.isLogCut) return this.#checkpoint();
    this.#writesUntilCheckpoint -= 1;

    const messages = this.#backlog.takeMessages();
    if (messages.length > 0) await this.#database.log.add({ messages });
  }

  async #checkpoint(): Promise<void> {
    const { matches, channels, log } = this.#database;
    const matchRows = this.#takeMatchRows();
    const channelRows = this.#takeChannelRows();

    const isComplete = this.#backlog.matchIds.size + this.#backlog.channels.size === 0;
    this.#writesUntilCheckpoint = isComplete ? WRITES_PER_CHECKPOINT : 0;
    this.#backlog.restartLog();

    await this.#database.transaction('rw', [matches, channels, log], async () => {
      await Promise.all([replaceOlder(matches, matchRows), replaceOlder(channels, channelRows), log.clear()]);
    });
  }

  #takeMatchRows(): Map<number, MatchRow | null> {
    const rows = new Map<number, MatchRow | null>();

    for (const id of this.#backlog.matchIds) {
      if (rows.size === MAX_MATCHES_PER_WRITE) break;
      this.#backlog.matchIds.delete(id);

      const match = this.#model.matches.get(id);
      const epoch = this.#model.entryEpochs.get(id) ?? 0;
      rows.set(
        id,
        match && this.#model.listings.has(id) ? { id, epoch, version: match.Version, match } : null,
      );
    }
    return rows;
  }

  #takeChannelRows(): Map<string, ChannelRow | null> {
    const rows = new Map<string, ChannelRow | null>();
    let books = 0;

    for (const name of this.#backlog.channels) {
      const channel = this.#model.channels.get(name);
      // A list's position promises that the rows of its matches are at least that new.
      if (channel?.type === 'list' && this.#backlog.matchIds.size > 0) continue;
      if (channel?.type === 'book' && ++books > MAX_BOOKS_PER_WRITE) continue;

      this.#backlog.channels.delete(name);
      // A channel without a position is noted again when its snapshot comes.
      if (channel?.epoch !== 0) rows.set(name, channel ? this.#rowOf(channel) : null);
    }
    return rows;
  }

  #rowOf(channel: Channel): ChannelRow {
    const head = { name: channel.name, epoch: channel.epoch, version: channel.sequence };

    return channel.type === 'list'
      ? {
          ...head,
          members: [...channel.matchIds].map((id) => [id, this.#model.matches.get(id)?.Version ?? 0]),
        }
      : { ...head, events: snapshotOf(this.#model, channel).flatMap((part) => part[5]) };
  }
}

/** Puts the rows that another tab has not overtaken, and deletes those given as null. */
async function replaceOlder<Row extends Versioned, Key>(
  table: Table<Row, Key>,
  rows: Map<Key, Row | null>,
): Promise<void> {
  const changed = [...rows].filter((entry): entry is [Key, Row] => entry[1] !== null);
  const stored = await table.bulkGet(changed.map(([key]) => key));
  const newer = changed
    .map(([, row]) => row)
    .filter((row, index) => stored[index]?.epoch !== row.epoch || stored[index].version <= row.version);

  await table.bulkPut(newer);
  await table.bulkDelete([...rows.keys()].filter((key) => rows.get(key) === null));
}
