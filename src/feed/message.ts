import type { Batch, Resumed, SnapshotPart } from '#contract/hub.ts';
import { checkMessage } from './check-message.ts';
import { type FoldOutcome, foldBatch, foldResumed, foldSnapshot } from './fold.ts';
import { type Channel, type FeedModel, losePosition } from './model.ts';

/** A hub message about one channel, as the worker folds and logs it. */
export type ChannelMessage =
  | readonly [target: 'Feed', Batch]
  | readonly [target: 'Snapshot', SnapshotPart]
  | readonly [target: 'Resumed', Resumed];

/** A malformed message may be half applied, so it costs the channel its position: only a snapshot mends that. */
export function foldMessage(
  model: FeedModel,
  channel: Channel,
  message: ChannelMessage,
): FoldOutcome | 'malformed' {
  try {
    checkMessage(message[0], message[1]);
    if (message[0] === 'Feed') return foldBatch(model, channel, message[1]);

    return message[0] === 'Snapshot'
      ? foldSnapshot(model, channel, message[1])
      : foldResumed(channel, message[1]);
  } catch {
    losePosition(channel);
    return 'malformed';
  }
}
