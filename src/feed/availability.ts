import { DIRECTORY_CHANNEL } from '#contract/channels.ts';
import type { Availability } from '#contract/market.ts';
import type { Match } from '#contract/match.ts';
import { LineResult } from '#core/leg.ts';
import { isPrice } from '#core/price.ts';
import type { Directory, FeedModel, HeldOdd } from './model.ts';

/** The worker and the server both ask here, so they cannot disagree. */
export function availabilityOf(model: FeedModel, odd: HeldOdd): Availability {
  const { market } = odd;
  const match = model.matches.get(market.book.matchId);

  if (market.Status === 'closed' || odd.Result !== LineResult.PENDING || match?.IsFinished) return 'closed';
  if (!match || !market.book.isSynced) return 'stale';
  if (!isEntryCurrent(model, match) || !isSourceAlive(model, match.SourceID)) return 'stale';
  if (!isPrice(odd.Value)) return 'unpriced';
  if (market.Lock === 'display-only') return 'display-only';

  return market.Status === 'open' && market.Lock === null && !market.book.isSuspended ? 'open' : 'suspended';
}

export function isListable(match: Match): boolean {
  return !match.IsFinished && match.MarketsCount > 0;
}

export function findDirectory(model: FeedModel): Directory | undefined {
  const channel = model.channels.get(DIRECTORY_CHANNEL);

  return channel?.type === 'directory' ? channel : undefined;
}

/** Only its list can say that a match has ended, or that the id now names another. */
function isEntryCurrent(model: FeedModel, match: Match): boolean {
  for (const list of model.listings.get(match.ID) ?? []) if (list.isSynced) return true;

  return false;
}

function isSourceAlive(model: FeedModel, sourceId: string): boolean {
  const directory = findDirectory(model);

  return (
    !!directory?.isSynced && directory.sources.some((source) => source.ID === sourceId && source.IsAlive)
  );
}
