import type { Batch, Resumed, SnapshotPart } from '#contract/hub.ts';
import { applyEvent } from './apply-event.ts';
import { type Channel, type FeedModel, losePosition, unlistMatch } from './model.ts';

/** After a `gap` the channel is out of sync, and the caller must subscribe to it again. */
export type FoldOutcome = 'applied' | 'duplicate' | 'gap';

export function foldBatch(model: FeedModel, channel: Channel, batch: Batch): FoldOutcome {
  const [, epoch, sequence, prices, events] = batch;
  if (epoch === channel.epoch && sequence <= channel.sequence) return 'duplicate';
  if (epoch !== channel.epoch || sequence !== channel.sequence + 1) return loseSync(channel);

  if (events) for (const event of events) applyEvent(model, channel, event);
  if (channel.type === 'book') channel.prices.change(prices);

  channel.sequence = sequence;
  return 'applied';
}

/** Each part shows at once, but the channel has a position again only after the last. */
export function foldSnapshot(model: FeedModel, channel: Channel, snapshot: SnapshotPart): FoldOutcome {
  const [, epoch, sequence, part, parts, events] = snapshot;
  // At sequence 0 a snapshot is not old: it says that the channel has ended.
  const isOld = channel.isSynced && epoch === channel.epoch && sequence > 0 && sequence < channel.sequence;
  if (isOld) return 'duplicate';
  if (part === 0) beginSnapshot(channel, epoch, sequence);

  const { incoming } = channel;
  if (incoming?.epoch !== epoch || incoming.sequence !== sequence) {
    return epoch === channel.epoch && sequence <= channel.sequence ? 'duplicate' : loseSync(channel);
  }
  if (part < incoming.nextPart) return 'duplicate';
  if (part > incoming.nextPart) return loseSync(channel);

  for (const event of events) applyEvent(model, channel, event);
  incoming.nextPart += 1;
  if (incoming.nextPart === parts) finishSnapshot(model, channel, epoch, sequence);

  return 'applied';
}

export function foldResumed(channel: Channel, [, epoch, sequence]: Resumed): FoldOutcome {
  if (epoch === channel.epoch && sequence < channel.sequence) return 'duplicate';
  if (epoch !== channel.epoch || sequence !== channel.sequence) return loseSync(channel);

  channel.isSynced = true;
  return 'applied';
}

function beginSnapshot(channel: Channel, epoch: number, sequence: number): void {
  losePosition(channel);
  channel.incoming = { epoch, sequence, nextPart: 0 };

  if (channel.type !== 'list') return;
  channel.unconfirmedIds.clear();
  for (const matchId of channel.matchIds) channel.unconfirmedIds.add(matchId);
}

function finishSnapshot(model: FeedModel, channel: Channel, epoch: number, sequence: number): void {
  channel.incoming = null;
  channel.epoch = epoch;
  channel.sequence = sequence;
  channel.isSynced = true;

  if (channel.type !== 'list') return;
  for (const matchId of channel.unconfirmedIds) unlistMatch(model, channel, matchId);
  channel.unconfirmedIds.clear();
}

function loseSync(channel: Channel): 'gap' {
  channel.isSynced = false;
  return 'gap';
}
