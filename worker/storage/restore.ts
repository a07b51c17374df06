// The hub does not wait for storage, so its answers may come before a restore or in the middle of one.
// Whatever it has said wins, and nothing restored counts as synced: it shows locked until the hub confirms it.

import { BOOK_KINDS } from '#contract/channels.ts';
import { type ChannelMessage, foldMessage } from '#feed/message.ts';
import { type Channel, type FeedModel, findBook, losePosition, openChannel } from '#feed/model.ts';
import { insertEvent } from '#feed/snapshot.ts';
import type { Backlog } from './backlog.ts';
import type { ChannelRow, MatchRow } from './database.ts';
import type { StoredChannel } from './read.ts';

export const MATCHES_PER_SLICE = 1000;

/** Folds a channel's row and then its log, and throws if either is damaged. It yields between a long list's slices. */
export function* restoreChannel(
  model: FeedModel,
  backlog: Backlog,
  { name, row, log }: StoredChannel,
  matches: ReadonlyMap<number, MatchRow>,
): Generator<void> {
  const channel = openChannel(model, name) as Channel;
  if (channel.epoch !== 0 || channel.incoming) return;

  if (row && !clashes(model, channel, row.epoch)) {
    const { parts, isWhole } = snapshotOf(row, matches);

    for (const part of parts) {
      backlog.ignoring(() => fold(model, channel, part));
      const incoming: Channel['incoming'] = channel.incoming;
      if (!incoming) break;

      yield;
      if (channel.incoming !== incoming || model.channels.get(name) !== channel) return;
      if (clashes(model, channel, row.epoch)) return losePosition(channel);
    }

    // Another tab may have moved on. Then the list still shows, but has no position to resume from.
    if (!isWhole) losePosition(channel);
  } else {
    backlog.noteChannel(name);
  }

  for (const message of log) {
    const [, epoch, sequence] = message[1];
    const isOvertaken = epoch === channel.epoch && sequence > 0 && sequence < channel.sequence;
    if (!isOvertaken && !clashes(model, channel, epoch)) fold(model, channel, message);
  }
  if (log.length > 0) backlog.noteChannel(name);

  channel.incoming = null;
}

function snapshotOf(
  { name, epoch, version, members = [], events }: ChannelRow,
  matches: ReadonlyMap<number, MatchRow>,
): { parts: ChannelMessage[]; isWhole: boolean } {
  const rows = members.flatMap(([id]) => matches.get(id) ?? []).filter((row) => row.epoch === epoch);
  if (rows.some(({ id, version, match }) => match.ID !== id || match.Version !== version)) {
    throw new Error(`A match of ${name} is damaged.`);
  }

  const all = events ?? rows.map(({ match }) => insertEvent(match));
  const length = Math.max(1, Math.ceil(all.length / MATCHES_PER_SLICE));
  const parts = Array.from({ length }, (_, part): ChannelMessage => {
    const slice = all.slice(part * MATCHES_PER_SLICE, (part + 1) * MATCHES_PER_SLICE);
    return ['Snapshot', [name, epoch, version, part, length, slice]];
  });

  return {
    parts,
    isWhole:
      rows.length === members.length &&
      members.every(([, least], at) => (rows[at] as MatchRow).version >= least),
  };
}

/** Channels share matches and odds, so stored data could overwrite the hub's through another channel. */
function clashes(model: FeedModel, channel: Channel, epoch: number): boolean {
  for (const other of model.channels.values()) {
    const hubEpoch = other.isSynced ? other.epoch : other.incoming?.epoch;
    if (other !== channel && hubEpoch !== undefined && hubEpoch !== epoch) return true;
  }

  return (
    channel.type === 'book' &&
    BOOK_KINDS.some((kind) => kind !== channel.kind && findBook(model, kind, channel.matchId)?.isSynced)
  );
}

function fold(model: FeedModel, channel: Channel, message: ChannelMessage): void {
  const outcome = foldMessage(model, channel, message);
  if (outcome === 'malformed') throw new Error(`${channel.name} is damaged.`);
  channel.isSynced = false;
  if (channel.type !== 'list' || outcome !== 'applied') return;

  // Versions of two epochs do not compare, so this may have replaced an entry that another list's position promises.
  for (const other of model.channels.values()) {
    if (other.type === 'list' && other.epoch !== 0 && other.epoch !== message[1][1]) losePosition(other);
  }
}
