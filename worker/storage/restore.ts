import { type ChannelMessage, foldMessage } from '#feed/message.ts';
import { type FeedModel, losePosition, openChannel } from '#feed/model.ts';
import { insertEvent } from '#feed/snapshot.ts';
import type { Backlog } from './backlog.ts';
import type { ChannelRow, FeedDatabase, MatchRow } from './database.ts';

export interface Stored {
  readonly matches: readonly MatchRow[];
  readonly channels: readonly ChannelRow[];
  readonly log: readonly ChannelMessage[];
}

export function readStored(database: FeedDatabase): Promise<Stored> {
  return database.transaction('r', database.tables, async () => {
    const [matches, channels, log] = await Promise.all([
      database.matches.toArray(),
      database.channels.toArray(),
      database.log.toArray(),
    ]);

    return { matches, channels, log: log.flatMap((row) => row.messages) };
  });
}

/**
 * Folds the rows and then the log, and throws if any of it is damaged. Nothing restored counts as synced,
 * so it shows locked until the hub confirms it.
 */
export function restore(model: FeedModel, backlog: Backlog, { matches, channels, log }: Stored): void {
  const rows = new Map(matches.map((row) => [row.id, row]));

  for (const { name, epoch, version, members = [], events } of channels) {
    if (!Number.isSafeInteger(epoch) || !Number.isSafeInteger(version))
      throw new Error(`${name} is damaged.`);

    // Another tab may have moved on. Then the list still shows, but has no position to resume from.
    const isWhole = members.every(([id, least]) => {
      const row = rows.get(id);
      return row?.epoch === epoch && row.version >= least;
    });
    const snapshot =
      events ?? members.flatMap(([id]) => rows.get(id) ?? []).map((row) => insertEvent(row.match));

    fold(model, ['Snapshot', [name, isWhole ? epoch : 0, version, 0, 1, snapshot]]);
  }

  // The rows are up to date with themselves, except those that no list names any more.
  backlog.matchIds.clear();
  for (const { id } of matches) if (!model.listings.has(id)) backlog.noteMatch(id);

  for (const message of log) {
    fold(model, message);
    backlog.noteChannel(message[1][0]);
  }

  for (const channel of model.channels.values()) {
    channel.isSynced = false;
    channel.incoming = null;

    // The log is shared too, and a tab that was in another epoch may have overwritten an entry.
    const matchIds = channel.type === 'list' ? [...channel.matchIds] : [];
    if (matchIds.some((id) => model.entryEpochs.get(id) !== channel.epoch)) losePosition(channel);
  }
}

function fold(model: FeedModel, message: ChannelMessage): void {
  const channel = openChannel(model, message[1][0]);
  if (!channel || foldMessage(model, channel, message) === 'malformed') {
    throw new Error(`${message[1][0]} is damaged.`);
  }
}
